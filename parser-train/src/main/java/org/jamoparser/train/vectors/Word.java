package org.jamoparser.train.vectors;

import org.jamoparser.core.hangul.Hangul;

/**
 * A word type, split.
 *
 * @param sure whether the split is safe: a common ending after a stem of several characters
 * @param spread the number of passages that hold the word
 */
record Word(String form, int stemLength, boolean sure, long count, int spread) {
  static Word of(Corpus.Type type, Splitter splitter) {
    int length = splitter.stemLength(type.form);
    boolean sure = length > 1 && splitter.isCommon(type.form.substring(length));
    return new Word(type.form, length, sure, type.count, type.spread);
  }

  String stem() {
    return form.substring(0, stemLength);
  }

  String ending() {
    return form.substring(stemLength);
  }

  boolean isBare() {
    return stemLength == form.length();
  }

  /** Whether the word starts with a Hangul syllable. */
  boolean isKorean() {
    return Hangul.isSyllable(form.charAt(0));
  }

  /** The first character, which is never half a surrogate pair. */
  String initial() {
    return form.substring(0, form.offsetByCodePoints(0, 1));
  }

  /** The last characters, or all if there are fewer. */
  String last(int characters) {
    int available = form.codePointCount(0, form.length());
    return form.substring(form.offsetByCodePoints(0, Math.max(0, available - characters)));
  }
}
