package org.jamoparser.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.ModelFile;
import org.jamoparser.internal.pipeline.BundledModel;
import org.jamoparser.internal.text.Segmenter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FineTuningTest extends TrainingRuns {
  private static final Path TRAIN = CHECKOUT.resolve("examples/tiny-train.conllu");

  @BeforeEach
  void trainTheParent() {
    train("parent", TO_THE_END, "epochs=15", "licence=CC BY-SA 4.0");
  }

  @Test
  void newLabelsDoNotOutscoreTheOldOnes() throws IOException {
    // Softmax ignores a shift of all its scores, so a sound parent may have them far under zero.
    Model parent = model("parent");
    float[] bias = parent.tensors().get("main.syllables.bias").values();
    for (int i = 0; i < bias.length; i++) {
      bias[i] -= 50;
    }
    ModelFile.write(parent, folder.resolve("parent/model.jamo"), false);
    Files.writeString(
        folder.resolve("new.conllu"),
        Files.readString(TRAIN) + "1\t뷁\t뷁\tX\tNEW\t_\t0\troot\t_\t_\n\n");
    tune("data.train=new.conllu", "optimiser.rate=0");
    assertThat(model("tuned").tagset().syllables().size())
        .isGreaterThan(parent.tagset().syllables().size());
    assertThat(metrics("tuned", "dev_xpos").get(0))
        .isIn(metrics("parent", "dev_xpos"))
        .isGreaterThan(50);
  }

  @Test
  void aTreebankWithNoTagsKeepsTheTaggers() throws IOException {
    Files.writeString(
        folder.resolve("bare.conllu"),
        Files.readString(TRAIN).replaceAll("(?m)^(\\d+\t[^\t]+)(\t[^\t]+){3}", "$1\t_\t_\t_"));
    tune("data.train=bare.conllu", "epochs=3");
    assertThat(model("tuned").tagset().upos().lines())
        .isEqualTo(model("parent").tagset().upos().lines());
    assertThat(metrics("tuned", "dev_xpos").get(2))
        .isGreaterThan(metrics("parent", "dev_xpos").get(14) - 5);
  }

  @Test
  void oneDevSentenceDoesNotReplaceTheSegmenter() throws IOException {
    String odd =
        "# text = 책(새것)을 샀다.\n1\t책(새것)을\t_\t_\t_\t_\t2\tobj\t_\t_\n2\t샀다.\t_\t_\t_\t_\t0\troot\t_\t_\n\n";
    Files.writeString(folder.resolve("odd.conllu"), odd);
    Files.writeString(folder.resolve("new.conllu"), Files.readString(TRAIN) + odd.repeat(5));
    tune("data.train=new.conllu", "data.dev=odd.conllu");
    assertThat(model("tuned").segmenter()).isEqualTo(model("parent").segmenter());
  }

  @Test
  void rawTextTeachesANewSegmenterAndARateOfZeroKeepsTheNetwork() throws IOException {
    Files.writeString(folder.resolve("raw.txt"), "동생이 새 공책을 두 권 샀다.\n");
    tune("optimiser.rate=0", "segmenter={ngrams: 1024, text: [{file: raw.txt, passes: 1000}]}");
    Model tuned = model("tuned");
    assertThat(Segmenter.fromBytes(tuned.segmenter()).tokens("동생이새공책을두권샀다.").withMissingSpaces())
        .isEqualTo("동생이 새 공책을 두 권 샀다.");
    assertThat(tuned.provenance()).containsKey("sha256 segmenter.text.0");
    model("parent")
        .tensors()
        .forEach(
            (name, tensor) ->
                assertThat(tuned.tensors().get(name).values()).isEqualTo(tensor.values()));
  }

  @Test
  void aRunTakesTheSegmenterThatItNames() {
    tune("segmenter.from=bundled");
    assertThat(model("tuned").segmenter()).isEqualTo(BundledModel.read().segmenter());
    assertThat(model("tuned").provenance()).containsKey("sha256 segmenter.from");
    assertThatThrownBy(() -> tune("segmenter={from: bundled, text: [{file: raw.txt}]}"))
        .hasMessageContaining("expected either from or text");
  }

  @Test
  void aTunedModelNamesItsParentAndKeepsItsLicence() throws IOException {
    tune("licence=unspecified");
    assertThat(model("tuned").provenance())
        .containsEntry(
            "sha256 start_from",
            DigestUtils.sha256Hex(Files.readAllBytes(folder.resolve("parent/model.jamo"))))
        .containsEntry("parent licence", "CC BY-SA 4.0")
        .containsEntry("licence", "CC BY-SA 4.0");
    train("bundled", TO_THE_END, "start_from=bundled", "epochs=1");
    assertThat(model("bundled").provenance()).containsKeys("sha256 start_from", "parent credit");
  }

  @Test
  void aTeacherOfOtherLabelsIsRefused() throws IOException {
    Files.writeString(
        folder.resolve("other.conllu"), Files.readString(TRAIN).replace("\tpunct\t", "\tP\t"));
    Files.writeString(folder.resolve("raw.txt"), "동생이 새 공책을 두 권 샀다.\n");
    assertThatThrownBy(
            () ->
                train(
                    "student",
                    TO_THE_END,
                    "data.train=other.conllu",
                    "distillation={teachers: [parent/model.jamo], text: [{file: raw.txt}]}"))
        .hasMessageContainingAll("parent/model.jamo cannot teach", "punct");
  }

  private void tune(String... sets) {
    List<String> all =
        new ArrayList<>(
            List.of("start_from=parent/model.jamo", "epochs=1", "optimiser.rate=0.0005"));
    all.addAll(List.of(sets));
    train("tuned", TO_THE_END, all.toArray(String[]::new));
  }
}
