package org.jamoparser.train.data;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.ops.Pairs;
import org.jamoparser.train.backend.Targets;

/**
 * A batch with what the network should make of it. The targets of a column that it does not teach
 * are empty.
 *
 * @param task 0 for the main treebank; then the further schemes, then the auxiliary treebanks
 * @param examples the gold sentences; empty if teachers made the targets
 * @param heads each token's head, for which its label is scored
 * @param further the targets of other tasks for the same batch, which share its encoding
 */
public record TrainingBatch(
    int task,
    Batch batch,
    List<Example> examples,
    int[] heads,
    Targets arcs,
    Targets labels,
    Targets upos,
    Targets syllables,
    List<TrainingBatch> further) {

  /** The examples all teach the same columns. */
  public static TrainingBatch gold(int task, List<Example> examples) {
    return new TrainingBatch(
        task,
        Batch.of(examples.stream().map(Example::forms).toList()),
        examples,
        joined(examples, Example::heads),
        new Targets.Classes(joined(examples, TrainingBatch::headColumns)),
        new Targets.Classes(joined(examples, Example::labels)),
        new Targets.Classes(joined(examples, Example::upos)),
        new Targets.Classes(joined(examples, Example::syllables)),
        List.of());
  }

  public boolean teachesTree() {
    return heads.length > 0;
  }

  private static int[] headColumns(Example example) {
    int[] columns = new int[example.heads().length];
    Arrays.setAll(columns, word -> Pairs.column(word, example.heads()[word]));
    return columns;
  }

  private static int[] joined(List<Example> examples, Function<Example, int[]> column) {
    return examples.stream().map(column).flatMapToInt(Arrays::stream).toArray();
  }
}
