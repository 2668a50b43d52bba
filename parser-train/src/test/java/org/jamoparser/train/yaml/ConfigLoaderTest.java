package org.jamoparser.train.yaml;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jamoparser.core.JamoException;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigLoaderTest {
  enum Decoder {
    ARC_HYBRID,
    BIAFFINE
  }

  enum Unit {
    WORD,
    STEM
  }

  record Table(String file, @Default("stem") Unit unit) {}

  record Network(
      @Default("biaffine") Decoder decoder,
      @Default("[8, 8]") @Range(min = 1) List<Integer> hiddenSizes,
      @Default("0.25") @Range(min = 0, max = 0.9) float dropout) {
    Network {
      if (decoder == Decoder.ARC_HYBRID && hiddenSizes.isEmpty()) {
        throw new IllegalArgumentException("arc-hybrid needs a layer");
      }
    }
  }

  record Run(
      @Default("30") @Range(min = 1) int epochs,
      @Default("1") long seed,
      @Default("0.01") double learningRate,
      @Default("true") boolean shuffle,
      @Nullable String name,
      @Nullable Table teacher,
      Network network,
      List<Table> vectors) {}

  @TempDir Path folder;

  private Run load(String yaml, String... sets) throws IOException {
    return load(yaml.getBytes(UTF_8), sets);
  }

  private Run load(byte[] yaml, String... sets) throws IOException {
    Path file = Files.write(folder.resolve("run.yaml"), yaml);
    return ConfigLoader.load(file, List.of(sets), Run.class);
  }

  @Test
  void anEmptyFileGivesTheDefaults() throws IOException {
    Network network = new Network(Decoder.BIAFFINE, List.of(8, 8), 0.25f);
    assertThat(load("# nothing\n"))
        .isEqualTo(new Run(30, 1, 0.01, true, null, null, network, List.of()));
  }

  @Test
  void scalarsAreReadByTheirComponentsType() throws IOException {
    Run run =
        load("learning_rate: 1e-3\nseed: 10_000_000_000\nepochs: 010\nshuffle: no\nname: 1.10");
    assertThat(run.learningRate()).isEqualTo(0.001);
    assertThat(run.seed()).isEqualTo(10_000_000_000L);
    assertThat(run.epochs()).isEqualTo(10);
    assertThat(run.shuffle()).isFalse();
    assertThat(run.name()).isEqualTo("1.10");
  }

  @Test
  void extendingMergesMapsAndReplacesLists() throws IOException {
    Files.createDirectory(folder.resolve("sub"));
    Files.writeString(folder.resolve("sub/top.yaml"), "seed: 7\nteacher: {file: t}");
    Files.writeString(
        folder.resolve("sub/base.yaml"),
        "extends: top.yaml\nnetwork: {decoder: arc-hybrid, hidden_sizes: [1, 2, 3]}");
    Run run = load("extends: sub/base.yaml\nnetwork: {hidden_sizes: [4]}\nteacher:\n");
    assertThat(run.network()).isEqualTo(new Network(Decoder.ARC_HYBRID, List.of(4), 0.25f));
    assertThat(run.seed()).isEqualTo(7);
    assertThat(run.teacher()).isNull();
  }

  @Test
  void aFaultNamesTheFileThatHoldsIt() throws IOException {
    Files.writeString(folder.resolve("base.yaml"), "\nepochs: 0");
    assertThatThrownBy(() -> load("extends: base.yaml"))
        .hasMessageContaining("base.yaml:2: epochs");
    assertThat(load("extends: base.yaml\nepochs: 2").epochs()).isEqualTo(2);
  }

  @Test
  void overridesReachKeysAndItems() throws IOException {
    Run run =
        load(
            "vectors: [{file: a, unit: word}]\nnetwork: {hidden_sizes: [8, 8]}",
            "vectors.0.file=x=y",
            "vectors.1.file=z",
            "network.hidden_sizes.1=5",
            "epochs=2",
            "epochs=3");
    assertThat(run.vectors())
        .containsExactly(new Table("x=y", Unit.WORD), new Table("z", Unit.STEM));
    assertThat(run.network().hiddenSizes()).containsExactly(8, 5);
    assertThat(run.epochs()).isEqualTo(3);
    assertThat(load("", "vectors.0.file=a").vectors()).containsExactly(new Table("a", Unit.STEM));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "null", "~", "no", "1e3", "a: b", " 한글 ", "#x", "*a", "a\nb\n", "C:\\n"})
  void theResolvedConfigLoadsBack(String name) throws IOException {
    Network network = new Network(Decoder.ARC_HYBRID, List.of(3), 0.9f);
    Run run = new Run(2, -5, 1e-9, false, name, null, network, List.of(new Table(name, Unit.WORD)));
    assertThat(load(ConfigLoader.toYaml(run))).isEqualTo(run);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          epochs: 2.5                | :1: epochs: expected a whole number of at least 1, found '2.5'
          epochs: 3000000000         | :1: epochs: expected a whole number
          epochs:                    | :1: epochs: expected a whole number of at least 1, found nothing
          learning_rate: .nan        | :1: learning_rate: expected a number, found '.nan'
          learning_rate: 1e999       | :1: learning_rate: expected a number
          seed: 1;epoch: 3           | :2: epoch: unknown key (did you mean epochs?); allowed here: epochs, seed
          seed: 1;seed: 2            | :2: seed: duplicate key, first given at
          network:;  dropout: 1      | :2: network.dropout: expected a number from 0 to 0.9, found '1'
          network: {decoder: x}      | :1: network.decoder: expected one of arc-hybrid, biaffine
          network: {hidden_sizes: 3} | :1: network.hidden_sizes: expected a list
          vectors: {file: a}         | :1: vectors: expected a list
          vectors:;- unit: word      | :2: vectors.0.file: missing; expected text
          teacher: {file: a, unit: b}| :1: teacher.unit: expected one of word, stem, found 'b'
          network: {decoder: arc-hybrid, hidden_sizes: []} | :1: network: arc-hybrid needs a layer
          network:;\tdropout: 0      | :2: not valid YAML
          seed: &a 1;name: *a        | :2: name: aliases (*a) are not read
          seed: 1;---;seed: 2        | :3: expected one YAML document
          epochs=3                   | :1: expected 'key: value' lines
          extends: ./run.yaml        | :1: extends: these files extend each other in a cycle
          extends: gone.yaml         | :1: extends: no such file
          """)
  void faultsNameFileLineKeyAndWhatIsAllowed(String lines, String message) {
    assertThatThrownBy(() -> load(lines.replace(';', '\n')))
        .isInstanceOf(JamoException.class)
        .hasMessageContaining("run.yaml" + message);
  }

  @ParameterizedTest
  @CsvSource({
    "epochs, expected KEY=VALUE",
    "epochs=x, epochs: expected a whole number",
    "network.dropuot=0, network.dropuot: unknown key (did you mean dropout?)",
    "vectors.2.file=a, vectors.2: no such item",
    "name=[, not valid YAML"
  })
  void faultsInOverridesNameTheOverride(String set, String message) {
    assertThatThrownBy(() -> load("", set)).hasMessageStartingWith("--set " + set + ": " + message);
  }

  @Test
  void filesFromWindowsReadTheSameOrSayWhy() throws IOException {
    String yaml = "name: 한글\r\nepochs: 2\r\n";
    Run clean = load(yaml.replace("\r", ""));
    assertThat(load("\uFEFF" + yaml)).isEqualTo(clean);
    assertThat(load(("\uFEFF" + yaml).getBytes(UTF_16LE))).isEqualTo(clean);
    assertThatThrownBy(() -> load(yaml.getBytes(Charset.forName("EUC-KR"))))
        .hasMessageContaining("run.yaml: not UTF-8");
    assertThatThrownBy(() -> load("seed: 1\nname:\u00a0a\nepochs: 2"))
        .hasMessageContaining("no-break spaces");
  }
}
