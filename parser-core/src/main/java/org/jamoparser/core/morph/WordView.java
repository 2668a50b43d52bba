package org.jamoparser.core.morph;

import org.jamoparser.core.hangul.Normalisation;

/**
 * What the network sees of a word: its {@link Normalisation#fold folded} form, or a long one's
 * ends.
 */
public final class WordView {
  /** Of a longer word, the network sees this many characters at each end. */
  public static final int EDGE = 16;

  private WordView() {}

  public static String of(String form) {
    String word = Normalisation.fold(form);
    if (word.length() <= 2 * EDGE || word.codePointCount(0, word.length()) <= 2 * EDGE) {
      return word;
    }
    return word.substring(0, word.offsetByCodePoints(0, EDGE))
        + word.substring(word.offsetByCodePoints(word.length(), -EDGE));
  }

  /** Where a character of a word lies in its view; -1 if it is left out. */
  public static int place(int position, int length) {
    if (length <= 2 * EDGE || position < EDGE) {
      return position;
    }
    return position >= length - EDGE ? position - length + 2 * EDGE : -1;
  }
}
