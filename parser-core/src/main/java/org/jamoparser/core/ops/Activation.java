package org.jamoparser.core.ops;

/** Element-wise functions. The slope of each can be had from its output alone. */
public enum Activation {
  TANH,
  /** {@code max(x, LEAK * x)}. */
  LEAKY_RELU;

  public static final float LEAK = 0.1f;
}
