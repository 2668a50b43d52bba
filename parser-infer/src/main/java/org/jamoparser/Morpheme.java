package org.jamoparser;

import java.util.Optional;

/**
 * One morpheme of a token: 갔다 has 가/VV, 았/EP and 다/EF.
 *
 * @param form its underlying spelling in composed Hangul, which the token need not contain
 * @param tag its tag in the model's treebank; the bundled model has the Sejong tags
 * @param dictionaryForm for the stem of a predicate, how a dictionary lists it: 읽다 for 읽, and 공부하다
 *     for the 하 of 공부+하
 * @param span where it lies in the input; morphemes that fuse share a syllable, and a copula that
 *     is not written has an empty span
 */
public record Morpheme(String form, String tag, Optional<String> dictionaryForm, Span span) {
  /** Returns the form and the tag, as in {@code 읽/VV}. */
  @Override
  public String toString() {
    return form + "/" + tag;
  }
}
