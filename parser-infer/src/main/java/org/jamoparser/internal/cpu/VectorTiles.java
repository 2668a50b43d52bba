package org.jamoparser.internal.cpu;

import static org.jamoparser.internal.cpu.VectorKernels.LANES;
import static org.jamoparser.internal.cpu.VectorKernels.SPECIES;

import jdk.incubator.vector.FloatVector;

/**
 * The GEMM micro-kernels: C += A · B for a few rows, where B is in strips of [depth × {@link
 * #WIDTH}]. Rows beyond {@code last} repeat it, so that a short tile needs no code of its own.
 */
final class VectorTiles {
  static final int WIDTH = 2 * LANES;

  private VectorTiles() {}

  /**
   * {@link Kernels#TILE_ROWS} rows by one strip. Twelve sums keep two FMA units busy, and with
   * their operands still fit the sixteen registers of AVX2.
   */
  static void tall(
      float[] a,
      int a0,
      int aStride,
      int last,
      float[] b,
      int depth,
      float[] c,
      int c0,
      int cStride) {
    int a1 = a0 + Math.min(1, last) * aStride;
    int a2 = a0 + Math.min(2, last) * aStride;
    int a3 = a0 + Math.min(3, last) * aStride;
    int a4 = a0 + Math.min(4, last) * aStride;
    int a5 = a0 + Math.min(5, last) * aStride;
    int c1 = c0 + Math.min(1, last) * cStride;
    int c2 = c0 + Math.min(2, last) * cStride;
    int c3 = c0 + Math.min(3, last) * cStride;
    int c4 = c0 + Math.min(4, last) * cStride;
    int c5 = c0 + Math.min(5, last) * cStride;
    FloatVector left0 = FloatVector.fromArray(SPECIES, c, c0);
    FloatVector left1 = FloatVector.fromArray(SPECIES, c, c1);
    FloatVector left2 = FloatVector.fromArray(SPECIES, c, c2);
    FloatVector left3 = FloatVector.fromArray(SPECIES, c, c3);
    FloatVector left4 = FloatVector.fromArray(SPECIES, c, c4);
    FloatVector left5 = FloatVector.fromArray(SPECIES, c, c5);
    FloatVector right0 = FloatVector.fromArray(SPECIES, c, c0 + LANES);
    FloatVector right1 = FloatVector.fromArray(SPECIES, c, c1 + LANES);
    FloatVector right2 = FloatVector.fromArray(SPECIES, c, c2 + LANES);
    FloatVector right3 = FloatVector.fromArray(SPECIES, c, c3 + LANES);
    FloatVector right4 = FloatVector.fromArray(SPECIES, c, c4 + LANES);
    FloatVector right5 = FloatVector.fromArray(SPECIES, c, c5 + LANES);
    for (int k = 0; k < depth; k++) {
      FloatVector left = FloatVector.fromArray(SPECIES, b, k * WIDTH);
      FloatVector right = FloatVector.fromArray(SPECIES, b, k * WIDTH + LANES);
      FloatVector x = FloatVector.broadcast(SPECIES, a[a0 + k]);
      left0 = x.fma(left, left0);
      right0 = x.fma(right, right0);
      x = FloatVector.broadcast(SPECIES, a[a1 + k]);
      left1 = x.fma(left, left1);
      right1 = x.fma(right, right1);
      x = FloatVector.broadcast(SPECIES, a[a2 + k]);
      left2 = x.fma(left, left2);
      right2 = x.fma(right, right2);
      x = FloatVector.broadcast(SPECIES, a[a3 + k]);
      left3 = x.fma(left, left3);
      right3 = x.fma(right, right3);
      x = FloatVector.broadcast(SPECIES, a[a4 + k]);
      left4 = x.fma(left, left4);
      right4 = x.fma(right, right4);
      if (Kernels.TILE_ROWS > 5) {
        x = FloatVector.broadcast(SPECIES, a[a5 + k]);
        left5 = x.fma(left, left5);
        right5 = x.fma(right, right5);
      }
    }
    left0.intoArray(c, c0);
    left1.intoArray(c, c1);
    left2.intoArray(c, c2);
    left3.intoArray(c, c3);
    left4.intoArray(c, c4);
    right0.intoArray(c, c0 + LANES);
    right1.intoArray(c, c1 + LANES);
    right2.intoArray(c, c2 + LANES);
    right3.intoArray(c, c3 + LANES);
    right4.intoArray(c, c4 + LANES);
    if (Kernels.TILE_ROWS > 5) {
      left5.intoArray(c, c5);
      right5.intoArray(c, c5 + LANES);
    }
  }

  /** Two rows by two strips, for the rows that whole tiles leave over: a third of their time. */
  static void wide(
      float[] a,
      int a0,
      int aStride,
      int last,
      float[][] strips,
      int depth,
      float[] c,
      int c0,
      int cStride) {
    int a1 = a0 + Math.min(1, last) * aStride;
    int c1 = c0 + Math.min(1, last) * cStride;
    FloatVector upper0 = FloatVector.fromArray(SPECIES, c, c0);
    FloatVector upper1 = FloatVector.fromArray(SPECIES, c, c0 + LANES);
    FloatVector upper2 = FloatVector.fromArray(SPECIES, c, c0 + 2 * LANES);
    FloatVector upper3 = FloatVector.fromArray(SPECIES, c, c0 + 3 * LANES);
    FloatVector lower0 = FloatVector.fromArray(SPECIES, c, c1);
    FloatVector lower1 = FloatVector.fromArray(SPECIES, c, c1 + LANES);
    FloatVector lower2 = FloatVector.fromArray(SPECIES, c, c1 + 2 * LANES);
    FloatVector lower3 = FloatVector.fromArray(SPECIES, c, c1 + 3 * LANES);
    float[] left = strips[0];
    float[] right = strips[1];
    for (int k = 0; k < depth; k++) {
      FloatVector x = FloatVector.broadcast(SPECIES, a[a0 + k]);
      FloatVector y = FloatVector.broadcast(SPECIES, a[a1 + k]);
      FloatVector b = FloatVector.fromArray(SPECIES, left, k * WIDTH);
      upper0 = x.fma(b, upper0);
      lower0 = y.fma(b, lower0);
      b = FloatVector.fromArray(SPECIES, left, k * WIDTH + LANES);
      upper1 = x.fma(b, upper1);
      lower1 = y.fma(b, lower1);
      b = FloatVector.fromArray(SPECIES, right, k * WIDTH);
      upper2 = x.fma(b, upper2);
      lower2 = y.fma(b, lower2);
      b = FloatVector.fromArray(SPECIES, right, k * WIDTH + LANES);
      upper3 = x.fma(b, upper3);
      lower3 = y.fma(b, lower3);
    }
    upper0.intoArray(c, c0);
    upper1.intoArray(c, c0 + LANES);
    upper2.intoArray(c, c0 + 2 * LANES);
    upper3.intoArray(c, c0 + 3 * LANES);
    lower0.intoArray(c, c1);
    lower1.intoArray(c, c1 + LANES);
    lower2.intoArray(c, c1 + 2 * LANES);
    lower3.intoArray(c, c1 + 3 * LANES);
  }
}
