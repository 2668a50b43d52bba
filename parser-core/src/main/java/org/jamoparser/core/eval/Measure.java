package org.jamoparser.core.eval;

/** What can be right or wrong. All but the first need the word itself to be right. */
public enum Measure {
  /** A sentence's start and end. */
  SENTENCES,
  /** A word's start and end. */
  WORDS,
  UPOS,
  XPOS,
  /** The lemma; any is right where gold has none. */
  LEMMAS,
  /** The head. */
  UAS,
  /** The head and the label. */
  LAS
}
