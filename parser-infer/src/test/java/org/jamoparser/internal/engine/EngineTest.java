package org.jamoparser.internal.engine;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jamoparser.core.model.Cost;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.morph.ListedWord;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.network.Parameters;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.Kernels;
import org.jamoparser.internal.pipeline.BundledModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineTest {
  private static final Model MODEL = BundledModel.read();

  private static List<Tokens> sentences(int count) {
    Random random = new Random(7);
    List<String> words = List.of("동생이 책을 읽었다 . 학교에 갔다 그 아주 큰 KTX를 😀 뷁 2027년 ( )".split(" ", -1));
    List<Tokens> sentences = new ArrayList<>();
    for (int s = 0; s < count; s++) {
      sentences.add(
          new Tokens(
              random
                  .ints(1 + random.nextInt(20), 0, words.size())
                  .mapToObj(
                      w ->
                          (w % 3 == 0 ? Character.toString('가' + random.nextInt(99)) : "")
                              + words.get(w))
                  .toList()));
    }
    return sentences;
  }

  @Test
  void anAnalysisDependsOnNeitherBatchNorCacheNorThreadNorKernel() {
    List<Tokens> sentences = sentences(80);
    List<Analysis> together = new Engine(MODEL).analyse(sentences);
    Engine shared = new Engine(MODEL);
    List<Analysis> alone =
        sentences.parallelStream()
            .map(sentence -> shared.analyse(List.of(sentence)).get(0))
            .toList();
    assertThat(alone).usingRecursiveComparison().isEqualTo(together);
    assertThat(new Engine(MODEL, Kernels.plain()).analyse(sentences))
        .usingRecursiveComparison()
        .isEqualTo(together);
  }

  @Test
  void anAnalysisDoesNotDependOnTheMemoryBudget() {
    List<Tokens> sentences = new ArrayList<>(sentences(40));
    sentences.add(new Tokens(sentences.stream().flatMap(s -> s.forms().stream()).toList()));
    sentences.add(
        new Tokens(
            List.of("가나다".repeat(20), "읽었다를", "샀다"),
            Map.of(1, List.of(new ListedWord(0, 3, List.of(new Morph("읽었다", "NNP", 0, 3)))))));
    assertThat(new Engine(MODEL, Kernels.fastest(), 300_000).analyse(sentences))
        .usingRecursiveComparison()
        .ignoringFields("lexicon")
        .isEqualTo(new Engine(MODEL, Kernels.fastest(), 1 << 30).analyse(sentences));
  }

  /** If this fails after a change to the network, add the new layer to {@link BatchBudget}. */
  @ParameterizedTest
  @CsvSource({"1,1,200", "20,1,10", "5,32,2", "150,2,1"})
  void theBudgetCoversTheScratchSpaceOfEveryLayer(int tokens, int characters, int count) {
    Random random = new Random(1);
    Supplier<String> word =
        () -> new String(random.ints(characters, '가', '힣').toArray(), 0, characters);
    List<List<String>> forms =
        Stream.generate(() -> Stream.generate(word).limit(tokens).toList()).limit(count).toList();
    long estimate = forms.stream().mapToLong(new BatchBudget(MODEL, 0)::cost).sum();
    Parameters weights =
        MODEL.weights(tensor -> new CpuMatrix(tensor.values(), 0, tensor.rows(), tensor.columns()));
    Decoding decoding =
        requireNonNull(Decoding.ofSchemes(MODEL, weights).get(MODEL.defaultScheme()));
    long used =
        new Engine(MODEL)
            .run(
                Batch.of(forms),
                pass -> {
                  decoding.of(pass, forms.stream().map(Tokens::new).toList(), true);
                  return pass.ops().peakBytes();
                });
    assertThat(used).isBetween(estimate / 3, estimate);
  }

  @Test
  void theLongestSentenceIsATreeWithOneRootLabel() {
    List<String> forms =
        sentences(300).stream().flatMap(s -> s.forms().stream()).limit(Tokens.LIMIT).toList();
    Analysis analysis = new Engine(MODEL).analyse(List.of(new Tokens(forms))).get(0);
    assertThat(analysis.heads()).hasSize(Tokens.LIMIT).containsOnlyOnce(0);
    assertThat(analysis.labels()).containsOnlyOnce("root");
  }

  @Test
  void theBundledModelKeepsToItsBudget() throws IOException {
    assertThat(Cost.multiplyAdds(MODEL)).isLessThanOrEqualTo(1_450_000);
    try (InputStream in = BundledModel.open()) {
      assertThat(in.readAllBytes().length).isLessThan(16_000_000);
    }
  }
}
