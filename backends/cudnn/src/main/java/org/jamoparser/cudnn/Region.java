package org.jamoparser.cudnn;

import java.util.function.ToLongFunction;

/**
 * The card's memory for one step. A step is put together before its place is known, so its
 * addresses are offsets with the region's number in their top bits, where no real address has any.
 */
enum Region {
  /** Starts as zeros. */
  SCRATCH,

  /** Starts as what the host sent. */
  UPLOAD;

  private static final int SHIFT = 60;

  long at(long offset) {
    return ((this == SCRATCH ? 1L : 2L) << SHIFT) | offset;
  }

  /** Turns such an address into a real one, and leaves any other word as it is. */
  static long resolve(long word, ToLongFunction<Region> start) {
    int number = (int) (word >>> SHIFT);
    return number == 0
        ? word
        : start.applyAsLong(number == 1 ? SCRATCH : UPLOAD) + (word & ((1L << SHIFT) - 1));
  }
}
