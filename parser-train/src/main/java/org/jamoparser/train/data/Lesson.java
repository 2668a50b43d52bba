package org.jamoparser.train.data;

import java.util.List;
import org.jamoparser.core.net.Pairs;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.network.Tagset;
import org.jamoparser.core.network.Vocabulary;

/**
 * A batch with what the network should make of it. Each array holds a distribution for each row of
 * the matching scores, or zeros for a row that teaches nothing.
 *
 * @param task 0 for the main treebank, and from 1 for the auxiliary ones
 * @param examples the gold sentences; empty if teachers made the targets
 * @param heads each token's head, for which its label is scored
 */
public record Lesson(
    int task,
    Batch batch,
    List<Example> examples,
    int[] heads,
    float[] arcs,
    float[] labels,
    float[] upos,
    float[] syllables) {

  /** A lesson whose targets are still all zero. */
  static Lesson blank(int task, Tagset tagset, Batch batch, List<Example> examples) {
    int tokens = batch.tokens();
    return new Lesson(
        task,
        batch,
        examples,
        new int[tokens],
        new float[Pairs.starts(batch.sentences())[batch.sentences().count()]],
        new float[tokens * tagset.labels().size()],
        new float[tokens * tagset.upos().size()],
        new float[batch.syllables().rows() * tagset.syllables().size()]);
  }

  public static Lesson gold(int task, Tagset tagset, List<Example> examples) {
    Lesson lesson =
        blank(task, tagset, Batch.of(examples.stream().map(Example::forms).toList()), examples);
    int token = 0;
    int pair = 0;
    int character = 0;
    for (Example example : examples) {
      int n = example.heads().length;
      for (int word = 0; word < n; word++, token++, pair += n) {
        lesson.heads[token] = example.heads()[word];
        lesson.arcs[pair + Pairs.column(word, example.heads()[word])] = 1;
        mark(lesson.labels, token, tagset.labels(), example.labels()[word]);
        mark(lesson.upos, token, tagset.upos(), example.upos()[word]);
      }
      for (int id : example.syllables()) {
        mark(lesson.syllables, character++, tagset.syllables(), id);
      }
    }
    return lesson;
  }

  private static void mark(float[] targets, int row, Vocabulary classes, int id) {
    if (id != Vocabulary.ABSENT) {
      targets[row * classes.size() + id] = 1;
    }
  }
}
