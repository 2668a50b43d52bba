package org.jamoparser.train.cpu;

import java.util.Arrays;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.CpuOps;
import org.jamoparser.train.backend.Adam;

/** {@link Adam} on the CPU, in runs that stay in the cache. Each matrix is a whole array. */
record CpuAdam(
    CpuOps ops,
    CpuMatrix weights,
    CpuMatrix gradient,
    CpuMatrix mean,
    CpuMatrix variance,
    CpuMatrix average) {
  private static final int BLOCK = 1 << 14;
  private static final int RUN = 1 << 12;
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
      int n = Math.min(partial.length, to - i);
      ops.kernels().addProduct(gradient.data, i, gradient.data, i, partial, 0, n);
    }
    double sum = 0;
    for (float each : partial) {
      sum += each;
    }
    return sum;
  }

  /** The JIT vectorises only short loops over arrays that are indexed alike. */
  private void update(Adam adam, float scale, int from, int to) {
    for (int at = from; at < to; at += RUN) {
      int end = Math.min(to, at + RUN);
      moveMoments(adam, scale, at, end);
      moveWeights(adam, at, end);
    }
  }

  private void moveMoments(Adam adam, float scale, int from, int to) {
    float[] g = gradient.data;
    float[] m = mean.data;
    float[] v = variance.data;
    // The moments of a weight that is seldom used would sink to subnormal numbers, which are slow.
    float floor = 1e-30f;
    float beta1 = adam.beta1();
    float beta2 = adam.beta2();
    float first = (1 - beta1) * scale;
    float second = (1 - beta2) * scale * scale;
    for (int i = from; i < to; i++) {
      float slope = g[i];
      m[i] = beta1 * m[i] + first * slope + floor;
      v[i] = beta2 * v[i] + second * slope * slope + floor;
      g[i] = 0;
    }
  }

  private void moveWeights(Adam adam, int from, int to) {
    float[] w = weights.data;
    float[] m = mean.data;
    float[] v = variance.data;
    float[] a = average.data;
    float keep = adam.keep();
    float rate = adam.rate();
    float averaging = adam.averaging();
    for (int i = from; i < to; i++) {
      w[i] = keep * w[i] - rate * m[i] / ((float) Math.sqrt(v[i]) + Adam.EPSILON);
    }
    if (averaging > 0) {
      for (int i = from; i < to; i++) {
        a[i] += averaging * (w[i] - a[i]);
      }
    }
  }
}
