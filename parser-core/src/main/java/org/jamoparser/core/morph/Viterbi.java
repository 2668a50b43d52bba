package org.jamoparser.core.morph;

import java.util.Arrays;

/** Finds the best labels for some characters, such that a morpheme keeps its tag to its end. */
final class Viterbi {
  /** Stands for the label of a character that the network does not see. */
  static final int UNSEEN = -1;

  private Viterbi() {}

  /** A label for each character from {@code from} to {@code to}. */
  static int[] labels(ScoredWord word, int from, int to) {
    int[] chosen = new int[to - from];
    // Mostly each character's own best label agrees with its neighbours'.
    for (int i = from, before = -1; i < to; i++) {
      chosen[i - from] = word.isSeen(i) ? word.best(i) : UNSEEN;
      if (word.isSeen(i)) {
        if (!word.set().mayFollow(before, chosen[i - from])) {
          return search(word, from, to);
        }
        before = chosen[i - from];
      }
    }
    return chosen;
  }

  /** A state is the tag so far; state {@code anyTag} is the best of them all. */
  private static int[] search(ScoredWord word, int from, int to) {
    LabelSet set = word.set();
    int[][] arrivals = new int[to - from][];
    int[] arrival = new int[set.anyTag + 1];
    Arrays.fill(arrival, 0, set.anyTag, -1);
    float[] totals = new float[set.anyTag + 1];
    for (int i = from; i < to; i++) {
      if (word.isSeen(i)) {
        int[] nextArrival = new int[set.anyTag + 1];
        Arrays.fill(nextArrival, -1);
        float[] next = new float[set.anyTag + 1];
        int row = word.row(i);
        for (int l : set.fitting(word.characters()[i])) {
          if (arrival[set.needs[l]] >= 0) {
            float total = totals[set.needs[l]] + word.scores()[row + l];
            offer(l, total, set.lastTag[l], nextArrival, next);
            offer(l, total, set.anyTag, nextArrival, next);
          }
        }
        arrivals[i - from] = nextArrival;
        arrival = nextArrival;
        totals = next;
      }
    }
    int[] chosen = new int[to - from];
    for (int i = chosen.length - 1, state = set.anyTag; i >= 0; i--) {
      chosen[i] = arrivals[i] == null ? UNSEEN : arrivals[i][state];
      state = arrivals[i] == null ? state : set.needs[chosen[i]];
    }
    return chosen;
  }

  private static void offer(int label, float total, int state, int[] arrival, float[] totals) {
    if (arrival[state] < 0 || total > totals[state]) {
      arrival[state] = label;
      totals[state] = total;
    }
  }
}
