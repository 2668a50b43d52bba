package org.jamoparser;

/** How text looks where no font is at hand to ask. */
final class Glyphs {
  private static final char REPLACEMENT = 0xFFFD;

  private Glyphs() {}

  /** Whether a character would steer a terminal, end a line or be illegal in XML. */
  static boolean isControl(char c) {
    return Character.isISOControl(c) || c == 0x2028 || c == 0x2029 || c >= 0xFFFE;
  }

  /** Returns the text with its control characters replaced. */
  static String printable(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      chars[i] = isControl(chars[i]) ? REPLACEMENT : chars[i];
    }
    return new String(chars);
  }

  /** Returns the width in a terminal, where a syllable takes two columns. */
  static int columns(String text) {
    int columns = 0;
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      columns += isJoined(c) ? 0 : isWide(c) ? 2 : 1;
      i += Character.charCount(c);
    }
    return columns;
  }

  /** Returns the width in multiples of the font's size: about the most that common fonts take. */
  static double ems(String text) {
    return text.codePoints().mapToDouble(Glyphs::ems).sum();
  }

  private static double ems(int c) {
    if (isJoined(c)) {
      return 0;
    }
    if (c < 0x80) {
      boolean broad = Character.isUpperCase(c) || "#&+<=>^~".indexOf(c) >= 0;
      return "MWmw%@".indexOf(c) >= 0 ? 1 : broad ? 0.8 : 0.64;
    }
    // Any symbol may be drawn as an emoji, and the JDK may be too old to know the newest.
    boolean emoji = Character.getType(c) == Character.OTHER_SYMBOL || c >= 0x1F000;
    return emoji ? 1.4 : 1;
  }

  /** A mark, an invisible character, or the vowel or tail of a decomposed syllable. */
  private static boolean isJoined(int c) {
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK
        || type == Character.FORMAT
        || (c >= 0x1160 && c <= 0x11FF);
  }

  /** Hangul, Chinese characters, kana, full-width forms and emoji. */
  private static boolean isWide(int c) {
    return (c >= 0x1100 && c <= 0x115F)
        || (c >= 0x2E80 && c <= 0xD7A3)
        || (c >= 0xF900 && c <= 0xFAFF)
        || (c >= 0xFF01 && c <= 0xFF60)
        || c >= 0x1F300;
  }
}
