package org.jamoparser.internal.cpu;

import static org.jamoparser.internal.cpu.Approximations.EXP_FLOOR;
import static org.jamoparser.internal.cpu.Approximations.LIMIT;
import static org.jamoparser.internal.cpu.Approximations.LN_2;
import static org.jamoparser.internal.cpu.Approximations.LOG2_E;
import static org.jamoparser.internal.cpu.Approximations.MANTISSA_BITS;
import static org.jamoparser.internal.cpu.Approximations.P1;
import static org.jamoparser.internal.cpu.Approximations.P2;
import static org.jamoparser.internal.cpu.Approximations.P3;
import static org.jamoparser.internal.cpu.Approximations.P4;
import static org.jamoparser.internal.cpu.Approximations.Q1;
import static org.jamoparser.internal.cpu.Approximations.Q2;
import static org.jamoparser.internal.cpu.Approximations.Q3;
import static org.jamoparser.internal.cpu.Approximations.Q4;
import static org.jamoparser.internal.cpu.Approximations.ROUNDER;

import org.jamoparser.core.ops.Activation;

/** The kernels as plain loops: the reference, and the path of a JVM without the Vector API. */
final class PlainKernels implements Kernels {
  static final PlainKernels INSTANCE = new PlainKernels();

  private PlainKernels() {}

  @Override
  public int lanes() {
    return 1;
  }

  @Override
  public int panelWidth() {
    return PlainPanel.WIDTH;
  }

  @Override
  public Panel newPanel() {
    return new PlainPanel();
  }

  @Override
  public void squash(float[] x, int xAt, int n, float scale) {
    // Three short loops, because the JIT vectorises only short ones.
    for (int i = xAt; i < xAt + n; i++) {
      x[i] = Math.max(-LIMIT, Math.min(LIMIT, x[i] * scale));
    }
    for (int i = xAt; i < xAt + n; i++) {
      float t = x[i];
      float s = t * t;
      float p = Math.fma(Math.fma(Math.fma(Math.fma(s, P4, P3), s, P2), s, P1), s, 1);
      float q = Math.fma(Math.fma(Math.fma(Math.fma(s, Q4, Q3), s, Q2), s, Q1), s, 1);
      x[i] = t * p / q;
    }
    for (int i = xAt; i < xAt + n; i++) {
      x[i] = x[i] * scale + (1 - scale);
    }
  }

  @Override
  public void squashBackward(float[] y, int yAt, float[] d, int dAt, int n, float scale) {
    for (int i = 0; i < n; i++) {
      float centred = y[yAt + i] - (1 - scale);
      d[dAt + i] *= scale * scale - centred * centred;
    }
  }

  @Override
  public void leak(float[] sign, int signAt, float[] x, int xAt, int n) {
    for (int i = 0; i < n; i++) {
      // A table, because a branch on the sign would be mispredicted half the time.
      x[xAt + i] *= SLOPES[Float.floatToRawIntBits(sign[signAt + i] + 0f) >>> 31];
    }
  }

  private static final float[] SLOPES = {1, Activation.LEAK};

  @Override
  public void exp(float[] x, int xAt, int n, float top) {
    for (int i = xAt; i < xAt + n; i++) {
      float t = Math.max(x[i] - top, EXP_FLOOR);
      float rounded = t * LOG2_E + ROUNDER;
      float r = Math.fma(rounded - ROUNDER, -LN_2, t);
      float high = Math.fma(Math.fma(Math.fma(r, 1 / 720f, 1 / 120f), r, 1 / 24f), r, 1 / 6f);
      float series = Math.fma(Math.fma(Math.fma(high, r, 0.5f), r, 1), r, 1);
      int power = (Float.floatToRawIntBits(rounded) + 127) << MANTISSA_BITS;
      x[i] = series * Float.intBitsToFloat(power);
    }
  }

  @Override
  public void addScaled(float factor, float[] x, int xAt, float[] y, int yAt, int n) {
    for (int i = 0; i < n; i++) {
      y[yAt + i] += factor * x[xAt + i];
    }
  }

  @Override
  public void multiply(float[] a, int aAt, float[] b, int bAt, float[] y, int yAt, int n) {
    for (int i = 0; i < n; i++) {
      y[yAt + i] = a[aAt + i] * b[bAt + i];
    }
  }

  @Override
  public void addProduct(float[] a, int aAt, float[] b, int bAt, float[] y, int yAt, int n) {
    for (int i = 0; i < n; i++) {
      y[yAt + i] += a[aAt + i] * b[bAt + i];
    }
  }
}
