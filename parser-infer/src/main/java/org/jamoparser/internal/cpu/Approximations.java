package org.jamoparser.internal.cpu;

/**
 * The constants of tanh and exp. Both are built from plain arithmetic, because the Vector API's own
 * may give other bits once they are compiled.
 */
final class Approximations {
  /**
   * tanh x ≈ x · P(x²) / Q(x²) within ±LIMIT: a minimax fit, good to a few units in the last place.
   */
  static final float LIMIT = 8;

  static final float P1 = 0.13443744f;
  static final float P2 = 0.0035706996f;
  static final float P3 = 2.1879732e-5f;
  static final float P4 = 1.520923e-8f;
  static final float Q1 = 0.46777073f;
  static final float Q2 = 0.026161034f;
  static final float Q3 = 3.4098176e-4f;
  static final float Q4 = 8.5138964e-7f;

  /** exp is flat below this, which keeps slow subnormal numbers out of the gradients. */
  static final float EXP_FLOOR = -30;

  /** exp x = 2^k · exp r, with k the nearest integer to x / ln 2, and Taylor's series for exp r. */
  static final float LOG2_E = 1.442695f;

  static final float LN_2 = 0.6931472f;

  /** Adding 1.5 · 2^23 rounds to an integer and leaves it in the low bits. */
  static final float ROUNDER = 12582912f;

  static final int MANTISSA_BITS = 23;

  private Approximations() {}
}
