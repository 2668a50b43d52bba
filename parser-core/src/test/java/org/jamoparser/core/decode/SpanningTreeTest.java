package org.jamoparser.core.decode;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class SpanningTreeTest {
  @Test
  void equalsBruteForceOnShortSentences() {
    Random random = new Random(1);
    for (int trial = 0; trial < 1500; trial++) {
      int n = 1 + trial % 6;
      float[] scores = new float[3 + n * n];
      for (int i = 0; i < scores.length; i++) {
        // Small whole numbers make ties; a lift on the diagonal tempts it to take several roots.
        scores[i] =
            random.nextInt(trial % 5 == 0 ? 3 : 1000)
                + ((i - 3) % (n + 1) == 0 ? trial % 7 * 100 : 0);
      }
      int[] heads = SpanningTree.decode(scores, 3, n);
      assertThat(isTree(heads)).as("trial %d", trial).isTrue();
      assertThat(total(scores, heads)).as("trial %d", trial).isEqualTo(best(scores, new int[n], 0));
    }
  }

  @Test
  void anyScoresGiveATree() {
    Random random = new Random(2);
    float[] odd = {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, 0, Float.MAX_VALUE};
    for (int trial = 0; trial < 300; trial++) {
      int n = trial == 0 ? 2000 : 1 + random.nextInt(40);
      float[] scores = new float[n * n];
      for (int i = 0; i < scores.length; i++) {
        scores[i] =
            random.nextInt(4) < trial % 5 ? odd[random.nextInt(odd.length)] : random.nextFloat();
      }
      assertThat(isTree(SpanningTree.decode(scores, 0, n))).as("trial %d", trial).isTrue();
    }
  }

  private static float best(float[] scores, int[] heads, int word) {
    if (word == heads.length) {
      return isTree(heads) ? total(scores, heads) : Float.NEGATIVE_INFINITY;
    }
    float best = Float.NEGATIVE_INFINITY;
    for (heads[word] = 0; heads[word] <= heads.length; heads[word]++) {
      best = heads[word] == word + 1 ? best : Math.max(best, best(scores, heads, word + 1));
    }
    return best;
  }

  private static float total(float[] scores, int[] heads) {
    float total = 0;
    for (int word = 0; word < heads.length; word++) {
      total += scores[3 + word * heads.length + (heads[word] == 0 ? word : heads[word] - 1)];
    }
    return total;
  }

  static boolean isTree(int[] heads) {
    int roots = 0;
    for (int start = 1; start <= heads.length; start++) {
      roots += heads[start - 1] == 0 ? 1 : 0;
      for (int word = start, steps = 0; word != 0; word = heads[word - 1]) {
        if (++steps > heads.length) {
          return false;
        }
      }
    }
    return roots == 1;
  }
}
