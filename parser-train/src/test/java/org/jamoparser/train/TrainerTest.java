package org.jamoparser.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.network.VectorTable;
import org.jamoparser.core.network.WordEncoder;
import org.jamoparser.core.treebank.Treebank;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.TreebankWriter;
import org.jamoparser.internal.engine.Analysis;
import org.jamoparser.internal.engine.Engine;
import org.jamoparser.internal.engine.Tokens;
import org.jamoparser.train.config.Config;
import org.jamoparser.train.data.DataFiles;
import org.jamoparser.train.yaml.ConfigLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrainerTest extends TrainingRuns {
  @ParameterizedTest
  @ValueSource(strings = {"network.decoder=biaffine", "network.decoder=transition"})
  void aStoppedRunEndsAsOneThatNeverStoppedOnAnyThreads(String decoder) {
    train("whole", TO_THE_END, decoder, "threads=1");
    AtomicInteger steps = new AtomicInteger();
    int stops = 0;
    while (!train(
        "pieces", (epoch, tokens) -> steps.incrementAndGet() % 4 != 0, decoder, "threads=3")) {
      stops++;
    }
    assertThat(stops).isGreaterThan(2);
    assertThat(weights("pieces")).isEqualTo(weights("whole"));
    assertThat(metrics("pieces", "loss")).hasSize(3).isEqualTo(metrics("whole", "loss"));
    train("other", TO_THE_END, decoder, "seed=2");
    assertThat(weights("other")).isNotEqualTo(weights("whole"));
  }

  @Test
  void resumingRefusesOtherDataAndAnotherArchitecture() {
    train("run", TO_THE_END, "epochs=1");
    assertThatThrownBy(() -> train("run", TO_THE_END, "network.hidden=8"))
        .hasMessageContaining("network.hidden was 48 and is now 8");
    assertThatThrownBy(() -> train("run", TO_THE_END, "data.train=../examples/tiny-dev.conllu"))
        .hasMessageContaining("data.train was a file with SHA-256");
  }

  @Test
  void aNewRunOverwritesNothing() throws IOException {
    train("run", TO_THE_END, "epochs=1");
    Config config = ConfigLoader.load(QUICKSTART, List.of(), Config.class);
    assertThatThrownBy(
            () ->
                Trainer.train(
                    config,
                    new DataFiles(folder, QUICKSTART),
                    folder.resolve("run"),
                    false,
                    TO_THE_END))
        .hasMessageContaining("already holds a run");
    Files.delete(folder.resolve("run/checkpoint.jamo"));
    assertThatThrownBy(() -> train("run", TO_THE_END)).hasMessageContaining("would overwrite");
  }

  @Test
  void aLossThatIsNotFiniteKeepsTheLastGoodCheckpoint() {
    train("run", TO_THE_END, "epochs=1");
    float[] good = weights("run");
    assertThatThrownBy(() -> train("run", TO_THE_END, "optimiser.rate=1e37"))
        .hasMessageContaining("not finite in epoch 2");
    assertThat(weights("run")).isEqualTo(good);
    assertThat(train("run", TO_THE_END)).isTrue();
  }

  @Test
  void oddFormsAreWordsAndHeadsWithoutDataAreLeftOut() throws IOException {
    List<String> forms = List.of("#", "_", "+", "#여행", "10 000");
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < forms.size(); i++) {
      text.append(
          "%d\t%s\t_\t_\t_\t_\t%d\t%s\t_\t_\n"
              .formatted(i + 1, forms.get(i), i, i == 0 ? "ROOT" : "dep"));
    }
    Files.writeString(folder.resolve("odd.conll"), text);
    train("run", TO_THE_END, "data.train=odd.conll", "data.dev=odd.conll", "network.words=4");
    Model model = model("run");
    assertThat(model.lexicon().words().entries()).containsExactlyInAnyOrderElementsOf(forms);
    Analysis analysis = new Engine(model).analyse(List.of(new Tokens(forms))).get(0);
    assertThat(analysis.labels()).containsOnlyOnce("ROOT");
    assertThat(analysis.upos()).containsOnly("");
    assertThat(analysis.morphemes()).allMatch(List::isEmpty);
  }

  @Test
  void fineTuningKeepsWhatTheModelKnewAndAddsNewLabels() throws IOException {
    train("first", TO_THE_END, "epochs=12");
    String train = Files.readString(CHECKOUT.resolve("examples/tiny-train.conllu"));
    Files.writeString(
        folder.resolve("new.conllu"), train.replace("\tdet\t", "\tpointer\t").replace("책", "쵉"));
    train(
        "tuned",
        TO_THE_END,
        "start_from=first/model.jamo",
        "data.train=new.conllu",
        "epochs=1",
        "optimiser.rate=1e-5");
    assertThat(model("tuned").tagset().labels().lines())
        .isEqualTo(model("first").tagset().labels().lines() + "pointer\n");
    assertThat(model("tuned").lexicon().characters().entries()).contains("책", "쵉");
    assertThat(metrics("tuned", "dev_uas").get(0)).isGreaterThan(80);
  }

  @Test
  void otherSourcesLoseTheDevSentences() throws IOException {
    String dev = Files.readString(CHECKOUT.resolve("examples/tiny-dev.conllu"));
    Files.writeString(folder.resolve("other.conllu"), dev + "1\t뷁\t_\tX\t_\t_\t0\ttop\t_\t_\n");
    train("alone", TO_THE_END, "epochs=1");
    train("joint", TO_THE_END, "epochs=1", "data.auxiliary=[{file: other.conllu}]");
    assertThat(metrics("joint", "tokens").get(0)).isEqualTo(metrics("alone", "tokens").get(0) + 1);
    assertThat(model("joint").tensors().keySet()).isEqualTo(model("alone").tensors().keySet());
    assertThat(model("joint").tagset().labels().entries()).doesNotContain("top");
  }

  @Test
  void otherSourcesLoseTheTestSentencesBesideDev() throws IOException {
    String secret = "1\t뷁\t_\tX\t_\t_\t0\troot\t_\t_\n\n";
    Files.copy(CHECKOUT.resolve("examples/tiny-dev.conllu"), folder.resolve("my-dev.conllu"));
    Files.writeString(folder.resolve("my-test.conllu"), secret);
    Files.writeString(folder.resolve("other.conllu"), secret + secret.replace('뷁', '쵉'));
    train(
        "run",
        TO_THE_END,
        "epochs=1",
        "data.dev=my-dev.conllu",
        "data.auxiliary=[{file: other.conllu}]");
    assertThat(model("run").lexicon().characters().entries()).contains("쵉").doesNotContain("뷁");
  }

  @Test
  void cp949MeansTheWindowsEncoding() throws IOException {
    // Windows added 똠 to the standard's syllables, and IBM's code page of that number lacks it.
    Files.writeString(
        folder.resolve("windows.conllu"),
        "1\t똠\t_\tX\t_\t_\t0\troot\t_\t_\n",
        Charset.forName("MS949"));
    train(
        "run",
        TO_THE_END,
        "epochs=1",
        "data={train: windows.conllu, dev: windows.conllu, encoding: cp949}");
    assertThat(model("run").lexicon().characters().entries()).containsExactly("똠");
    assertThatThrownBy(() -> train("other", TO_THE_END, "data.encoding=korean!"))
        .hasMessageContaining("expected an encoding such as UTF-8");
  }

  @Test
  void aStudentLearnsFromItsTeachersWhatItsOwnTreebankLacks() throws IOException {
    train("teacher", TO_THE_END, "epochs=15");
    List<TreebankSentence> all =
        Treebank.read(CHECKOUT.resolve("examples/tiny-train.conllu"), UTF_8);
    List<TreebankSentence> dev = Treebank.read(CHECKOUT.resolve("examples/tiny-dev.conllu"), UTF_8);
    StringBuilder few = new StringBuilder();
    for (int i = 0; i < all.size(); i += 20) {
      TreebankWriter.append(all.get(i), few);
    }
    Files.writeString(folder.resolve("few.conllu"), few);
    Files.write(folder.resolve("raw.txt"), all.stream().map(TreebankSentence::text).toList());
    Files.write(folder.resolve("dev.txt"), dev.stream().map(TreebankSentence::text).toList());
    String distil =
        "distillation={teachers: [teacher/model.jamo, teacher/last.jamo], text: [{file: %s}], weight: 30}";
    train("alone", TO_THE_END, "epochs=12", "data.train=few.conllu");
    train(
        "student",
        TO_THE_END,
        "epochs=12",
        "data.train=few.conllu",
        "threads=2",
        distil.formatted("raw.txt"));
    assertThat(metrics("student", "dev_las").get(11))
        .isGreaterThan(metrics("alone", "dev_las").get(11) + 10);
    assertThatThrownBy(() -> train("leak", TO_THE_END, distil.formatted("dev.txt")))
        .hasMessageContaining("no usable sentence");
  }

  @Test
  void vectorsAreKeptFrozenOrStartTheWordTable() throws IOException {
    Files.writeString(folder.resolve("v.vec"), "책 3 4\nTV 1 0\ntv 0 1\n");
    train(
        "run",
        TO_THE_END,
        "epochs=1",
        "network.words=2",
        "optimiser.rate=0",
        "vectors=[{file: v.vec, unit: stem}, {file: v.vec, trained: true}]");
    VectorTable stems = model("run").lexicon().vectors().get(0);
    assertThat(stems.keys().entries()).containsExactly("책", "tv");
    assertThat(stems.find("책에서")).isZero();
    float[] table = model("run").tensors().get(WordEncoder.WORDS).values();
    assertThat(table[2] / table[3]).isCloseTo(0.75f, within(0.02f));
  }

  @Test
  void everyShippedConfigLoads() throws IOException {
    try (Stream<Path> files = Files.walk(CHECKOUT.resolve("configs"))) {
      assertThat(
              files
                  .filter(Files::isRegularFile)
                  .map(file -> ConfigLoader.load(file, List.of(), Config.class)))
          .hasSizeGreaterThan(12);
    }
  }
}
