package org.jamoparser.internal.text;

/** What follows a piece. */
enum Gap {
  NONE,
  SPACE,
  /**
   * A line break. It becomes {@link #SPACE} if it proves a wrap, {@link #END} if a blank line
   * follows.
   */
  LINE,
  /** The end of the paragraph or of the input. */
  END;

  boolean staysOnLine() {
    return this == NONE || this == SPACE;
  }
}
