package org.jamoparser.core.hangul;

import java.text.Normalizer;

/** The spelling that the network sees. Output never shows it. */
public final class Normalisation {
  /** The longest run of marks in Unicode's stream-safe text (UAX #15), beyond any real spelling. */
  private static final int MAX_MARKS = 30;

  private Normalisation() {}

  /**
   * NFC, without a call to the normaliser for ASCII and whole syllables. The normaliser sorts a run
   * of combining marks in quadratic time, so a longer run than {@link #MAX_MARKS} is taken in
   * parts.
   */
  public static String compose(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= 0x300 && !Hangul.isSyllable(c)) {
        return composeInParts(text);
      }
    }
    return text;
  }

  private static String composeInParts(String text) {
    StringBuilder composed = new StringBuilder(text.length());
    int from = 0;
    for (int i = 0, marks = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int type = Character.getType(text.codePointAt(i));
      boolean mark = type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
      marks = mark ? marks + 1 : 0;
      if (marks > MAX_MARKS) {
        composed.append(Normalizer.normalize(text.substring(from, i), Normalizer.Form.NFC));
        from = i;
        marks = 1;
      }
    }
    return composed
        .append(Normalizer.normalize(text.substring(from), Normalizer.Form.NFC))
        .toString();
  }

  /** {@link #compose}, with each code point in its usual width and in lower case. */
  public static String fold(String text) {
    int plain = 0;
    while (plain < text.length() && isFolded(text.charAt(plain))) {
      plain++;
    }
    if (plain == text.length()) {
      return text;
    }
    String composed = compose(text);
    StringBuilder folded = new StringBuilder(composed.length());
    for (int i = 0; i < composed.length(); ) {
      int codePoint = composed.codePointAt(i);
      i += Character.charCount(codePoint);
      folded.appendCodePoint(Character.toLowerCase(usualWidth(codePoint)));
    }
    return folded.toString();
  }

  /** The ASCII character of a full-width form; any other is itself. */
  public static int narrow(int codePoint) {
    return codePoint >= '！' && codePoint <= '～' ? codePoint - '！' + '!' : codePoint;
  }

  private static boolean isFolded(char c) {
    return Hangul.isSyllable(c) || (c < 0x80 && (c < 'A' || c > 'Z'));
  }

  private static int usualWidth(int codePoint) {

    return switch (codePoint) {
      case '。', '｡' -> '.';
      case '、', '､' -> ',';
      case '￦' -> '₩';
      default -> narrow(codePoint);
    };
  }
}
