package org.jamoparser.internal.text;

/** The characters that lie between tokens. All are in the Basic Multilingual Plane. */
final class Spaces {
  private Spaces() {}

  /** Every Unicode space, the zero-width space and the control characters. */
  static boolean separates(int c) {
    if (c < 0x1680) {
      return c <= ' ' || (c >= 0x7F && c <= 0xA0);
    }
    return c <= 0x3000 && (c == 0x200B || Character.isSpaceChar(c));
  }

  /** A byte-order mark, a direction mark or the like: kept inside a word, dropped at its edges. */
  static boolean isInvisible(int c) {
    return c == 0xAD
        || c == 0xFEFF
        || (c >= 0x200C && c <= 0x206F && Character.getType(c) == Character.FORMAT);
  }

  /** The joiners belong to the grapheme cluster before them. */
  static boolean isDroppedAtEnd(int c) {
    return isInvisible(c) && c != 0x200C && c != 0x200D;
  }

  /** Where a run ends without its invisible end. */
  static int visibleEnd(char[] text, int from, int to) {
    int end = to;
    while (end > from + 1 && isDroppedAtEnd(text[end - 1])) {
      end--;
    }
    return end;
  }

  static boolean endsLine(int c) {
    return c == '\n' || c == '\r' || c == 0x0B || c == 0x85 || c == 0x2028;
  }

  static boolean endsParagraph(int c) {
    return c == '\f' || c == 0x2029;
  }
}
