package org.jamoparser.core.scheme;

/** Keeps the arcs of punctuation from crossing others, as Universal Dependencies asks. */
public final class Punctuation {
  private Punctuation() {}

  /**
   * Moves each mark whose arc crosses another, or whose head is a mark, to its neighbour.
   *
   * @param heads one-based, 0 for the root; changed in place
   * @param marks which tokens are punctuation; neither the root nor the head of a word is
   */
  public static void uncross(int[] heads, boolean[] marks) {
    int firstWord = 0;
    while (marks[firstWord]) {
      firstWord++;
    }
    for (int mark = 0; mark < heads.length; mark++) {
      if (marks[mark] && (marks[heads[mark] - 1] || crosses(mark, heads, marks))) {
        // An arc to the next token crosses nothing, nor does one beside the previous mark's.
        heads[mark] = mark == 0 ? firstWord + 1 : marks[mark - 1] ? heads[mark - 1] : mark;
      }
    }
  }

  /** Later marks do not count: they give way in their turn. */
  private static boolean crosses(int mark, int[] heads, boolean[] marks) {
    int left = Math.min(mark, heads[mark] - 1);
    int right = Math.max(mark, heads[mark] - 1);
    for (int token = 0; right - left > 1 && token < heads.length; token++) {
      int head = heads[token] - 1;
      boolean tokenInside = token > left && token < right;
      boolean headInside = head > left && head < right;
      boolean crossing =
          (tokenInside && (head < left || head > right))
              || (headInside && (token < left || token > right));
      if (crossing && (token < mark || !marks[token])) {
        return true;
      }
    }
    return false;
  }
}
