package org.jamoparser.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.jamoparser.train.config.Config;
import org.jamoparser.train.yaml.ConfigLoader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/**
 * Runs the manual's training examples for an epoch, with the example treebank under their names.
 */
class TrainingManualTest {
  private static final Path CHECKOUT = Path.of(System.getProperty("jamo.checkout"));

  @TempDir Path folder;

  @BeforeEach
  void layOutData() throws IOException {
    String train = Files.readString(CHECKOUT.resolve("examples/tiny-train.conllu"));
    String dev = Files.readString(CHECKOUT.resolve("examples/tiny-dev.conllu"));
    for (String name : List.of("my-", "ud-gsd-2.10/ko_gsd-ud-", "ud-kaist/ko_kaist-ud-")) {
      Files.writeString(place(name + "train.conllu"), train);
      Files.writeString(place(name + "dev.conllu"), dev);
    }
    Files.writeString(place("corrected.conllu"), train);
    Files.writeString(place("klue-dp/split/train.tsv"), train);
    Files.writeString(place("klue-dp/split/dev.tsv"), dev);
    try (OutputStream out =
        new GZIPOutputStream(Files.newOutputStream(place("reviews.conllu.gz")))) {
      out.write(train.getBytes(UTF_8));
    }
    Files.writeString(place("vectors/stems.vec"), "책 1 2\n");
    try (OutputStream out =
        new XZOutputStream(
            Files.newOutputStream(place("raw/kowiki.txt.xz")), new LZMA2Options(0))) {
      out.write("오늘은 눈이 많이 내렸다.\n".getBytes(UTF_8));
    }
  }

  @Test
  void everyYamlExampleTrains() throws IOException {
    train(CHECKOUT.resolve("configs/quickstart.yaml"), "teacher-1");
    Files.copy(folder.resolve("teacher-1/model.jamo"), place("teacher-2/model.jamo"));
    Files.copy(CHECKOUT.resolve("configs/korean-base.yaml"), place("configs/korean-base.yaml"));
    List<String> examples = matches("docs/training.md", "(?s)```yaml\n(.*?)```");
    assertThat(examples).hasSizeGreaterThan(3);
    for (String example : examples) {
      String whole =
          example.startsWith("extends") ? example : "extends: configs/korean-base.yaml\n" + example;
      train(Files.writeString(place("my.yaml"), whole), "run" + examples.indexOf(example));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"README.md", "docs/training.md"})
  void everyTrainCommandRuns(String page) throws IOException {
    List<String> commands = matches(page, "(?m)^\\./jamo train (.*)$");
    assertThat(commands).hasSizeGreaterThan(1);
    for (String command : commands) {
      String[] words = command.split(" ", -1);
      Path config = CHECKOUT.resolve(words[0]);
      train(config, words[2], Arrays.copyOfRange(words, 3, words.length));
    }
  }

  @Test
  void theWalkThroughTeachesACorrection() throws IOException {
    Files.writeString(folder.resolve("text.txt"), "새 노트북파우치를 샀다. 색이 예뻐요. 배송도 빨랐다.");
    Path corrected = folder.resolve("corrected.conllu");
    String last = "";
    for (String command : matches("docs/training.md", "(?m)^\\./jamo (.*(?:corrected|tune).*)$")) {
      List<Object> words = new ArrayList<>();
      for (String word : command.split(" ", -1)) {
        words.add(
            word.startsWith("configs/")
                ? CHECKOUT.resolve(word)
                : word.matches(".*[.].*|tuned") ? folder.resolve(word) : word);
      }
      words.addAll(command.startsWith("train") ? List.of("--data", folder) : List.of());
      Run run = Run.jamo(words.toArray());
      assertThat(run.status()).as(run.err()).isZero();
      last = run.out();
      Files.writeString(
          corrected,
          Files.readString(corrected).replace("노트북+파우치+를\tNOUN\tNNG+NNG", "노트북파우치+를\tNOUN\tNNP"));
    }
    assertThat(folder.resolve("before.conllu")).content(UTF_8).contains("노트북+파우치+를");
    assertThat(folder.resolve("after.conllu")).content(UTF_8).contains("노트북파우치+를", "예쁘+어요");
    assertThat(last).contains("LAS");
  }

  @Test
  void everyKeyIsDescribed() throws IOException {
    Config config =
        ConfigLoader.load(CHECKOUT.resolve("configs/korean-gsd.yaml"), List.of(), Config.class);
    String page = Files.readString(CHECKOUT.resolve("docs/training.md"));
    assertThat(Pattern.compile("(\\w+):").matcher(ConfigLoader.toYaml(config)).results())
        .isNotEmpty()
        .allSatisfy(key -> assertThat(page).containsPattern("\\b" + key.group(1) + "[`:.]"));
  }

  @Test
  void theReadmeOpensWithWhatTheCommandPrints() throws IOException {
    String text = matches("README.md", "echo \"(.*)\" \\| \\./jamo parse --output tree").get(0);
    String shown = matches("README.md", "(?s)```text\n(.*?)```").get(0);
    assertThat(Run.withInput(text, "parse", "--output", "tree").out().strip())
        .isEqualTo(shown.strip());
  }

  private void train(Path config, String out, String... options) {
    List<Object> words =
        new ArrayList<>(List.of("train", config, "--out", folder.resolve(out), "--data", folder));
    words.addAll(List.of(options));
    words.addAll(List.of("--set", "epochs=1"));
    Run run = Run.jamo(words.toArray());
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(folder.resolve(out).resolve("model.jamo")).exists();
  }

  private Path place(String name) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return folder.resolve(name);
  }

  private static List<String> matches(String page, String pattern) throws IOException {
    return Pattern.compile(pattern)
        .matcher(Files.readString(CHECKOUT.resolve(page)))
        .results()
        .map(match -> match.group(1))
        .toList();
  }
}
