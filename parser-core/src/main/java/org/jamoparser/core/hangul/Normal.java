package org.jamoparser.core.hangul;

import java.text.Normalizer;

/** The spelling that the network sees. Output never shows it. */
public final class Normal {
  private Normal() {}

  /** NFC, without a call to the normaliser for ASCII and whole syllables. */
  public static String compose(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= 0x300 && !Hangul.isSyllable(c)) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
      }
    }
    return text;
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
