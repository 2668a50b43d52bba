package org.jamoparser.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jamoparser.core.morph.Paradigm;
import org.jamoparser.core.morph.SyllableLabel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that teach only some columns. */
class SourcesTest extends TrainingRuns {
  private static final Path TRAIN = CHECKOUT.resolve("examples/tiny-train.conllu");
  private static final String SECRET = "1\t뷁\t뷁\tX\tNNG\t_\t0\troot\t_\t_\n\n";

  @Test
  void morphemesComeFromASourceWithNoTreesAndOtherTokens() throws IOException {
    // The treebank's tags are spoilt, and the source has the stop on its last word.
    String train = Files.readString(TRAIN);
    Files.writeString(folder.resolve("spoilt.conllu"), train.replace("JKO", "WRONG"));
    Files.writeString(
        folder.resolve("source.conllu"),
        train.replaceAll(
            "(?m)^(\\d+\t[^\t]+)(\t[^\t]+)\t[^\t]+(\t[^\t]+)\t.*SpaceAfter=No\n\\d+\t\\.\t.*\n\n",
            "$1.$2+.\t_$3+SF\t_\t_\t_\t_\t_\n\n"));
    train(
        "run",
        TO_THE_END,
        "epochs=15",
        "data.train=spoilt.conllu",
        "data.teaches=[tree, upos]",
        "data.sources=[{file: source.conllu, dev: ../examples/tiny-dev.conllu, teaches: [morphemes], mistyped: 0.1}]");
    assertThat(SyllableLabel.tags(model("run").tagset().syllables().entries()))
        .contains("JKO")
        .doesNotContain("WRONG");
    assertThat(metrics("run", "dev_morphemes").get(14)).isGreaterThan(70);
    assertThat(metrics("run", "dev_las").get(14)).isGreaterThan(60);
    assertThat(model("run").provenance()).doesNotContainKey("dev_xpos");
  }

  @Test
  void aWeightBoundsASourcesShareOfAnEpoch() {
    train("alone", TO_THE_END, "epochs=1");
    train(
        "joint",
        TO_THE_END,
        "epochs=1",
        "data.sources=[{file: ../examples/tiny-train.conllu, teaches: [upos], weight: 0.25}]");
    assertThat(metrics("joint", "tokens").get(0) / metrics("alone", "tokens").get(0))
        .isBetween(1.2, 1.3);
  }

  @Test
  void theBestEpochIsChosenOnAllScores() {
    train("run", TO_THE_END, "epochs=25");
    List<Double> sums = new ArrayList<>(Collections.nCopies(25, 0.0));
    for (String key : List.of("dev_las", "dev_upos", "dev_xpos", "dev_lemmas")) {
      List<Double> scores = metrics("run", key);
      for (int epoch = 0; epoch < sums.size(); epoch++) {
        sums.set(epoch, sums.get(epoch) + scores.get(epoch));
      }
    }
    int chosen = Integer.parseInt(model("run").provenance().get("epoch"));
    assertThat(sums.get(chosen - 1)).isGreaterThan(Collections.max(sums) - 1e-6);
  }

  @ParameterizedTest
  @CsvSource({
    "my-valid.conllu, my-test.conllu, '[]'",
    "tuning.conllu, final.conllu, '[final.conllu]'"
  })
  void testSentencesAreRemovedWhateverDevIsCalled(String dev, String test, String heldOut)
      throws IOException {
    Files.copy(CHECKOUT.resolve("examples/tiny-dev.conllu"), folder.resolve(dev));
    Files.writeString(folder.resolve(test), SECRET);
    Files.writeString(folder.resolve("other.conllu"), SECRET + SECRET.replace('뷁', '쵉'));
    train(
        "run",
        TO_THE_END,
        "epochs=1",
        "data.dev=" + dev,
        "data.held_out=" + heldOut,
        "data.auxiliary=[{file: other.conllu}]",
        "data.sources=[{file: other.conllu}]");
    assertThat(model("run").lexicon().characters().entries()).contains("쵉").doesNotContain("뷁");
  }

  @Test
  void aLexiconIsKeptAndItsBadLinesAreNamed() throws IOException {
    Files.writeString(folder.resolve("good.tsv"), "걷\tVV\t9\t걸어 걸으니\n책\tNNG\n");
    train("run", TO_THE_END, "epochs=1", "lexicon=good.tsv");
    assertThat(model("run").lexicon().morphemes().paradigms("걷"))
        .isEqualTo(Paradigm.D_IRREGULAR.bit());
    Files.writeString(folder.resolve("bad.tsv"), "책\tNNG\n걷\tpvg\n");
    assertThatThrownBy(() -> train("other", TO_THE_END, "lexicon=bad.tsv"))
        .hasMessageContaining("bad.tsv:2");
  }
}
