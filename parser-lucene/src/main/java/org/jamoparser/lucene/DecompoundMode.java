package org.jamoparser.lucene;

import java.util.Locale;

/** What becomes of a compound noun, such as 노트북파우치. The names are Nori's. */
public enum DecompoundMode {
  /** It stays whole: 노트북파우치. */
  NONE,
  /** Only its parts are kept: 노트북, 파우치. */
  DISCARD,
  /** Both: the whole spans the positions of its parts. */
  MIXED;

  /** Returns the mode that a setting names, in any case. */
  public static DecompoundMode named(String name) {
    try {
      return valueOf(name.toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "expected none, discard or mixed as the decompound mode, found " + name, e);
    }
  }
}
