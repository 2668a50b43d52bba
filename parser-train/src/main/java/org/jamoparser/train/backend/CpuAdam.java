package org.jamoparser.train.backend;

import java.util.Arrays;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.CpuOps;

/** {@link Adam} on the CPU, in blocks that fit the level 1 cache. */
record CpuAdam(
    CpuOps ops,
    CpuMatrix weights,
    CpuMatrix gradient,
    CpuMatrix mean,
    CpuMatrix variance,
    CpuMatrix average) {
  private static final int BLOCK = 1 << 14;
  private static final int PARTIAL_SUMS = 256;

  /** Takes the step and returns the norm that the gradient had. */
  float step(Adam adam) {
    int size = weights.size();
    int blocks = (size + BLOCK - 1) / BLOCK;
    double[] squares = new double[blocks];
    ops.workers()
        .split(
            blocks,
            (from, to) -> {
              float[] partial = new float[PARTIAL_SUMS];
              for (int block = from; block < to; block++) {
                squares[block] =
                    squares(block * BLOCK, Math.min(size, (block + 1) * BLOCK), partial);
              }
            });
    double total = 0;
    for (double each : squares) {
      total += each;
    }
    float norm = (float) Math.sqrt(total);
    ops.workers().split(size, (from, to) -> update(adam, adam.scale(norm), from, to));
    return norm;
  }

  private double squares(int from, int to, float[] partial) {
    Arrays.fill(partial, 0);
    for (int i = from; i < to; i += partial.length) {
      int at = gradient.offset + i;
      int n = Math.min(partial.length, to - i);
      ops.kernels().addProduct(gradient.data, at, gradient.data, at, partial, 0, n);
    }
    double sum = 0;
    for (float each : partial) {
      sum += each;
    }
    return sum;
  }

  /** The JIT vectorises short loops over arrays that are indexed alike, hence the copies. */
  private void update(Adam adam, float scale, int from, int to) {
    int size = 1024;
    float[] w = new float[size];
    float[] g = new float[size];
    float[] m = new float[size];
    float[] v = new float[size];
    float[] a = new float[size];
    for (int at = from; at < to; at += size) {
      int n = Math.min(size, to - at);
      System.arraycopy(weights.data, weights.offset + at, w, 0, n);
      System.arraycopy(gradient.data, gradient.offset + at, g, 0, n);
      System.arraycopy(mean.data, mean.offset + at, m, 0, n);
      System.arraycopy(variance.data, variance.offset + at, v, 0, n);
      System.arraycopy(average.data, average.offset + at, a, 0, n);
      Arrays.fill(gradient.data, gradient.offset + at, gradient.offset + at + n, 0);
      moveMoments(adam, scale, g, m, v);
      moveWeights(adam, m, v, w, a);
      System.arraycopy(w, 0, weights.data, weights.offset + at, n);
      System.arraycopy(m, 0, mean.data, mean.offset + at, n);
      System.arraycopy(v, 0, variance.data, variance.offset + at, n);
      System.arraycopy(a, 0, average.data, average.offset + at, n);
    }
  }

  private static void moveMoments(Adam adam, float scale, float[] g, float[] m, float[] v) {
    // The moments of a weight that is seldom used would sink to subnormal numbers, which are slow.
    float floor = 1e-30f;
    float beta1 = adam.beta1();
    float beta2 = adam.beta2();
    float first = (1 - beta1) * scale;
    float second = (1 - beta2) * scale * scale;
    for (int i = 0; i < g.length; i++) {
      m[i] = beta1 * m[i] + first * g[i] + floor;
    }
    for (int i = 0; i < g.length; i++) {
      v[i] = beta2 * v[i] + second * g[i] * g[i] + floor;
    }
  }

  private static void moveWeights(Adam adam, float[] m, float[] v, float[] w, float[] a) {
    float keep = adam.keep();
    float rate = adam.rate();
    float averaging = adam.averaging();
    for (int i = 0; i < w.length; i++) {
      w[i] = keep * w[i] - rate * m[i] / ((float) Math.sqrt(v[i]) + Adam.EPSILON);
    }
    for (int i = 0; i < w.length; i++) {
      a[i] += averaging * (w[i] - a[i]);
    }
  }
}
