package org.jamoparser.core.net;

/** Element-wise functions. The slope of each can be had from its output alone. */
public enum Activation {
  TANH,
  /** {@code max(x, LEAK * x)}. */
  LEAKY_RELU;

  public static final float LEAK = 0.1f;
}
