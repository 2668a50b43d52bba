package org.jamoparser.cli;

import org.jamoparser.core.JamoException;

/** Checks the numbers that options give. */
final class Bounds {
  private Bounds() {}

  /** Returns an option's value if it lies in a range. */
  static int within(String option, int value, int least, int most) {
    if (value < least || value > most) {
      throw new JamoException(
          option + ": expected a number from " + least + " to " + most + ", found " + value);
    }
    return value;
  }
}
