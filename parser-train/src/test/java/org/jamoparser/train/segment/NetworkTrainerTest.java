package org.jamoparser.train.segment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.treebank.HeldOut;
import org.jamoparser.core.treebank.Treebank;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.cpu.Kernels;
import org.jamoparser.internal.text.Convolution;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.internal.text.TextSentence;
import org.jamoparser.train.config.SegmenterConfig;
import org.jamoparser.train.config.SegmenterConfig.Style;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NetworkTrainerTest {
  private static final List<TreebankSentence> TINY =
      Treebank.read(
          Path.of(System.getProperty("jamo.checkout"), "examples/tiny-train.conllu"), UTF_8);

  @Test
  void learnsSpacesAndEndsFromRawTextAndTheSeedDecidesTheBytes() {
    List<String> sentences = new ArrayList<>();
    for (String subject : List.of("고양이가", "옆집 아이가", "선생님이", "나는")) {
      for (String object : List.of("생선을", "따뜻한 밥을", "사과를", "매운 국수를")) {
        for (String verb : List.of("먹었다.", "샀다.", "좋아합니다.")) {
          sentences.add(subject + " " + object + " " + verb);
        }
      }
    }
    sentences.removeIf(sentence -> sentence.startsWith("고양이가 매운"));
    List<Corpus> corpora = List.of(new Corpus(sentences, Style.EDITED, 300));
    byte[] bytes = SegmenterTrainer.train(TINY, List.of(), corpora, 4096, 1);
    assertThat(SegmenterTrainerTest.cut(Segmenter.fromBytes(bytes), "고양이가매운국수를먹었다나는사과를샀다"))
        .extracting(TextSentence::forms)
        .containsExactly(List.of("고양이가", "매운", "국수를", "먹었다"), List.of("나는", "사과를", "샀다"));
    assertThat(SegmenterTrainer.train(TINY, List.of(), corpora, 4096, 1)).isEqualTo(bytes);
  }

  @Test
  void aConvolutionAndItsGradientsMatchTheirDefinition() {
    Random random = new Random(1);
    int rows = 7;
    int window = 3;
    int inputs = 5;
    int outputs = 37;
    var trained = new TrainedConvolution(window, inputs, outputs, Kernels.fastest(), random);
    Convolution layer = trained.layer;
    float[] x = gaussian((rows + window - 1) * inputs, random);
    float[] dy = gaussian(rows * outputs, random);
    float[] y = new float[dy.length];
    float[] dx = new float[x.length];
    float[] dw = new float[layer.weights().length];
    for (int at = 0; at < y.length; at++) {
      dw[window * inputs * outputs + at % outputs] += dy[at];
      for (int k = 0; k < window * inputs; k++) {
        int input = at / outputs * inputs + k;
        int weight = k * outputs + at % outputs;
        y[at] += x[input] * layer.weights()[weight];
        dx[input] += dy[at] * layer.weights()[weight];
        dw[weight] += dy[at] * x[input];
      }
    }
    float[] foundY = new float[y.length];
    float[] foundDx = new float[x.length];
    trained.forward(x, rows, foundY);
    trained.backward(x, rows, dy, foundDx);
    assertThat(foundY).containsExactly(y, within(1e-4f));
    assertThat(foundDx).containsExactly(dx, within(1e-4f));
    assertThat(trained.gradient()).containsExactly(dw, within(1e-4f));
  }

  @Test
  void aCorpusTakesMatchingLinesUpToItsLimitAndNoHeldOutSentence(@TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("text.tsv");
    Files.write(
        file,
        List.of(
            "no\t빠진 줄",
            "yes\t" + TINY.get(0).text(),
            "yes\t눈이  온다. 춥다.",
            "yes\t길이 얼었다.",
            "yes\t남은 줄"));
    HeldOut heldOut = new HeldOut(TINY);
    assertThat(Corpus.read(file, source("^yes\t"), heldOut).sentences())
        .containsExactly("눈이 온다.", "춥다.", "길이 얼었다.");
    assertThatThrownBy(() -> Corpus.read(file, source("^other"), heldOut))
        .isInstanceOf(JamoException.class)
        .hasMessageContaining("found no usable sentence");
    assertThatThrownBy(() -> source("(")).hasMessageContaining("expected a regular expression");
  }

  private static SegmenterConfig.Text source(String match) {
    return new SegmenterConfig.Text("text.tsv", 4, 1, Style.EDITED, match);
  }

  private static float[] gaussian(int count, Random random) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = (float) random.nextGaussian();
    }
    return values;
  }
}
