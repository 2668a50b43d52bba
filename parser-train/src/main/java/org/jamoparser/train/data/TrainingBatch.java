package org.jamoparser.train.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.ops.Pairs;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.jamoparser.train.config.Column;

/**
 * A batch with what the network should make of it. Each array holds a distribution for each row of
 * the matching scores, or zeros for a row that teaches nothing; that of a column which the batch
 * does not teach is empty.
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
    float[] arcs,
    float[] labels,
    float[] upos,
    float[] syllables,
    List<TrainingBatch> further) {

  /** A batch whose targets are still all zero. */
  static TrainingBatch blank(
      int task, Tagset tagset, Batch batch, List<Example> examples, Set<Column> columns) {
    int tokens = batch.tokens();
    boolean tree = columns.contains(Column.TREE);
    return new TrainingBatch(
        task,
        batch,
        examples,
        new int[tree ? tokens : 0],
        new float[tree ? Pairs.starts(batch.sentences())[batch.sentences().count()] : 0],
        new float[tree ? tokens * tagset.labels().size() : 0],
        new float[columns.contains(Column.UPOS) ? tokens * tagset.upos().size() : 0],
        new float
            [columns.contains(Column.MORPHEMES)
                ? batch.syllables().rows() * tagset.syllables().size()
                : 0],
        new ArrayList<>());
  }

  /** The examples all teach the same columns. */
  public static TrainingBatch gold(int task, Tagset tagset, List<Example> examples) {
    Batch batch = Batch.of(examples.stream().map(Example::forms).toList());
    TrainingBatch labelled = blank(task, tagset, batch, examples, examples.get(0).columns());
    int token = 0;
    int pair = 0;
    int character = 0;
    for (Example example : examples) {
      int n = example.forms().size();
      for (int word = 0; word < n; word++, token++, pair += n) {
        if (labelled.teachesTree()) {
          labelled.heads[token] = example.heads()[word];
          labelled.arcs[pair + Pairs.column(word, example.heads()[word])] = 1;
          mark(labelled.labels, token, tagset.labels(), example.labels()[word]);
        }
        if (labelled.upos.length > 0) {
          mark(labelled.upos, token, tagset.upos(), example.upos()[word]);
        }
      }
      for (int id : example.syllables()) {
        mark(labelled.syllables, character++, tagset.syllables(), id);
      }
    }
    return labelled;
  }

  public boolean teachesTree() {
    return heads.length > 0;
  }

  private static void mark(float[] targets, int row, Vocabulary classes, int id) {
    if (id != Vocabulary.ABSENT) {
      targets[row * classes.size() + id] = 1;
    }
  }
}
