package org.jamoparser.core.ops;

/**
 * The layout of pair scores. A sentence of n words has an [n × n] block, dependent by head, and the
 * blocks follow each other with no padding. A word paired with itself stands for the arc from the
 * root.
 */
public final class Pairs {
  /** How many classes of signed distance there are. */
  public static final int DISTANCES = 16;

  private Pairs() {}

  /** Where each sentence's block starts; one more entry gives the size of them all. */
  public static int[] starts(Sequences sentences) {
    int[] starts = new int[sentences.count() + 1];
    for (int s = 0; s < sentences.count(); s++) {
      starts[s + 1] = starts[s] + sentences.length(s) * sentences.length(s);
    }
    return starts;
  }

  /** The column of a zero-based word's head, given one-based with 0 for the root. */
  public static int column(int word, int head) {
    return head == 0 ? word : head - 1;
  }

  /** 0 for the root; 1 to 8 for heads ever further right; 9 to 15 for heads ever further left. */
  public static int distance(int dependent, int head) {
    int gap = Math.abs(head - dependent);
    // 0, 1, 2, 3, 4, 5-8, 9-16, 17-32, more
    int size = gap <= 4 ? gap : 34 - Integer.numberOfLeadingZeros(gap - 1);
    return head >= dependent ? Math.min(size, 8) : 8 + Math.min(size, 7);
  }
}
