package org.jamoparser.core.decode;

/** Finds heads that lead back to their own word, and never to the root. */
public final class Cycles {
  public static final int NONE = 0;

  private Cycles() {}

  /** Returns a word that lies in a cycle, or {@link #NONE}. Words and heads count from 1. */
  public static int find(int[] heads) {
    // Walks up from each word; meeting a word of the same walk closes a cycle.
    int[] walkOf = new int[heads.length + 1];
    for (int start = 1; start <= heads.length; start++) {
      int word = start;
      while (word != 0 && walkOf[word] == 0) {
        walkOf[word] = start;
        word = heads[word - 1];
      }
      if (word != 0 && walkOf[word] == start) {
        return word;
      }
    }
    return NONE;
  }
}
