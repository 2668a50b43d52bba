package org.jamoparser.internal.engine;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.morph.SyllableLabel;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.network.Parameters;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.pipeline.BundledModel;
import org.junit.jupiter.api.Test;

class FittingScorerTest {
  @Test
  void everyLabelThatFitsHasTheScoreOfTheWholeLayer() {
    Model model = BundledModel.read();
    Parameters weights =
        model.weights(tensor -> new CpuMatrix(tensor.values(), 0, tensor.rows(), tensor.columns()));
    List<String> lines = model.tagset().syllables().entries();
    var scorer = new FittingScorer(requireNonNull(model.outputs(0, weights).morphemes()), lines);
    List<SyllableLabel> labels = lines.stream().map(SyllableLabel::parse).toList();
    int[] columns = lines.stream().mapToInt(scorer.labels()::indexOf).toArray();
    List<List<String>> sentences =
        IntStream.concat(IntStream.rangeClosed('가', '힣'), "a7.ㅋ漢😀".codePoints())
            .mapToObj(character -> List.of("😀" + Character.toString(character)))
            .toList();
    Engine engine = new Engine(model);
    List<String> wrong = new ArrayList<>();
    for (int first = 0; first < sentences.size(); first += 500) {
      Batch batch = Batch.of(sentences.subList(first, Math.min(sentences.size(), first + 500)));
      engine.run(
          batch,
          pass -> {
            CpuMatrix whole = requireNonNull(pass.syllables());
            for (int token = 0; token < batch.tokens(); token++) {
              CpuMatrix fitting = pass.syllables(scorer, token);
              String word = batch.words().get(token);
              for (int id = 0; id < columns.length; id++) {
                if (labels.get(id).fits(word.codePointAt(2))
                    && fitting.data[fitting.at(1) + columns[id]]
                        != whole.data[whole.at(2 * token + 1) + id]) {
                  wrong.add(word + " " + lines.get(id));
                }
              }
            }
            return wrong;
          });
    }
    assertThat(wrong).isEmpty();
  }
}
