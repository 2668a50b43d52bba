package org.jamoparser.core.morph;

/**
 * A morpheme in its underlying spelling, with its tag: 았 and EP in 갔다.
 *
 * @param start the first character of its word that spells it; fused morphemes share a syllable
 * @param end the character after the last; equal to {@code start} if it has no place in the word
 */
public record Morph(String form, String tag, int start, int end) {
  /** A morpheme as a treebank gives it, with no place. */
  public Morph(String form, String tag) {
    this(form, tag, 0, 0);
  }

  public Morph withTag(String other) {
    return new Morph(form, other, start, end);
  }

  public Morph at(int from, int to) {
    return new Morph(form, tag, from, to);
  }

  @Override
  public String toString() {
    return form + "/" + tag;
  }
}
