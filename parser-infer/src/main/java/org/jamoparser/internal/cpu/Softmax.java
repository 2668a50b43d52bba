package org.jamoparser.internal.cpu;

/** Turns scores into probabilities. */
public final class Softmax {
  private Softmax() {}

  /** Works in place on n scores, and returns the logarithm of the sum of their exponentials. */
  public static double apply(Kernels kernels, float[] x, int at, int n) {
    float top = x[at];
    for (int i = at; i < at + n; i++) {
      if (x[i] > top) {
        top = x[i];
      }
    }
    kernels.exp(x, at, n, top);
    // Four sums, since one would wait for each addition.
    float a = 0;
    float b = 0;
    float c = 0;
    float d = 0;
    int i = at;
    for (; i + 4 <= at + n; i += 4) {
      a += x[i];
      b += x[i + 1];
      c += x[i + 2];
      d += x[i + 3];
    }
    for (; i < at + n; i++) {
      a += x[i];
    }
    float sum = (a + b) + (c + d);
    float scale = 1 / sum;
    for (int j = at; j < at + n; j++) {
      x[j] *= scale;
    }
    return top + Math.log(sum);
  }
}
