package org.jamoparser.internal.text;

/** What the rules see at a gap that they leave open. */
enum Cue {
  /** A space, with no mark that speaks of an end. */
  NONE(1),
  /** A word follows that may carry the sentence on, such as 하고. */
  CONTINUATION(2),
  /** A stop with no space after it. */
  TIGHT_STOP(3),
  /** An ellipsis, a tilde, laughter or an emoji. */
  TRAILING_MARK(4);

  /** Stands for the cue in features, and so in trained models. */
  final int code;

  Cue(int code) {
    this.code = code;
  }
}
