package org.jamoparser.core.decode;

/**
 * The best tree with a single root, crossing arcs allowed, in O(n²).
 *
 * <p>This is Chu, Liu and Edmonds's contraction with the root kept out of it: words take their best
 * heads among themselves and cycles are merged until one group is left, which then takes exactly
 * one arc from the root.
 */
public final class SpanningTree {
  /** The [n × n] scores, dependent by head, with the root's arcs on the diagonal. */
  public interface Scores {
    /** Copies one word's row to the start of {@code row}. */
    void copyRow(int word, float[] row);

    static Scores of(float[] scores, int at, int n) {
      return (word, row) -> System.arraycopy(scores, at + word * n, row, 0, n);
    }
  }

  private final int size;

  private final Scores arcs;

  /** [group][source]: the best arc into a merged group from each word and, last, from the root. */
  private final float[][] incoming;

  /** [group][source]: the word at which that arc enters; null for a group of one word. */
  private final int[][] entry;

  /** Groups 0 to n - 1 are the words; merged cycles follow. */
  private final int[] mergedInto;

  private final int[] groupOf;

  /** The arc that each group has chosen. */
  private final int[] source;

  private final int[] target;
  private int groups;

  /**
   * Returns one-based heads, 0 for the root.
   *
   * @param scores from {@code at} on, [n × n], dependent by head, the root's arcs on the diagonal
   */
  public static int[] decode(float[] scores, int at, int n) {
    return decode(Scores.of(scores, at, n), n);
  }

  /** The same, reading each row at most three times and holding few at once. */
  public static int[] decode(Scores scores, int n) {
    int[] heads = new int[n];
    float[] row = new float[n];
    int roots = 0;
    for (int word = 0; word < n; word++) {
      scores.copyRow(word, row);
      int best = 0;
      for (int head = 1; head < n; head++) {
        best = row[head] > row[best] ? head : best;
      }
      heads[word] = best == word ? 0 : best + 1;
      roots += best == word ? 1 : 0;
    }
    boolean isTree = roots == 1 && Cycles.find(heads) == Cycles.NONE;
    return isTree ? heads : new SpanningTree(scores, n).search();
  }

  private SpanningTree(Scores scores, int n) {
    size = n;
    arcs = scores;
    groups = n;
    incoming = new float[2 * n][];
    entry = new int[2 * n][];
    mergedInto = new int[2 * n];
    source = new int[2 * n];
    target = new int[2 * n];
    groupOf = new int[n];
    for (int word = 0; word < n; word++) {
      groupOf[word] = word;
    }
  }

  private int[] search() {
    int[] path = new int[size];
    int[] placeOnPath = new int[2 * size];
    int length = 0;
    int group = 0;
    while (true) {
      path[length++] = group;
      placeOnPath[group] = length;
      source[group] = bestSource(group);
      target[group] = entryOf(group, source[group]);
      if (source[group] == size) {
        return expand();
      }
      group = groupOf[source[group]];
      if (placeOnPath[group] > 0) {
        int first = placeOnPath[group] - 1;
        group = merge(path, first, length);
        length = first;
      }
    }
  }

  /** The best word outside a group, or the root if there is none. */
  private int bestSource(int group) {
    float[] scores = incoming(group);
    int best = size;
    for (int word = 0; word < size; word++) {
      if (groupOf[word] != group && (best == size || scores[word] > scores[best])) {
        best = word;
      }
    }
    return best;
  }

  /** An arc into the cycle is worth what it gains over the arc that it would replace. */
  private int merge(int[] path, int from, int to) {
    int merged = groups++;
    float[] scores = new float[size + 1];
    int[] entries = new int[size + 1];
    for (int i = from; i < to; i++) {
      int member = path[i];
      float[] own = incoming(member);
      float replaced = own[source[member]];
      for (int other = 0; other <= size; other++) {
        if (i == from || own[other] - replaced > scores[other]) {
          scores[other] = own[other] - replaced;
          entries[other] = entryOf(member, other);
        }
      }
      mergedInto[member] = merged;
      // Only the chosen arc is needed from here on.
      entry[member] = new int[0];
      incoming[member] = new float[0];
    }
    incoming[merged] = scores;
    entry[merged] = entries;
    for (int word = 0; word < size; word++) {
      groupOf[word] = mergedInto[groupOf[word]] == merged ? merged : groupOf[word];
    }
    return merged;
  }

  /** A word's row is copied only while it is used, so that the n² scores are not held twice. */
  private float[] incoming(int group) {
    if (group >= size) {
      return incoming[group];
    }
    float[] row = new float[size + 1];
    arcs.copyRow(group, row);
    row[size] = row[group];
    return row;
  }

  private int entryOf(int group, int from) {
    return group < size ? group : entry[group][from];
  }

  /** An outer group's arc overrides that of every inner group around the word that it enters. */
  private int[] expand() {
    int[] heads = new int[size];
    boolean[] overridden = new boolean[groups];
    for (int group = groups - 1; group >= 0; group--) {
      if (!overridden[group]) {
        int word = target[group];
        heads[word] = source[group] == size ? 0 : source[group] + 1;
        for (int inner = word; inner != group; inner = mergedInto[inner]) {
          overridden[inner] = true;
        }
      }
    }
    return heads;
  }
}
