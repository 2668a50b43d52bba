package org.jamoparser.internal.cpu;

import static org.jamoparser.internal.cpu.VectorKernels.LANES;
import static org.jamoparser.internal.cpu.VectorKernels.SPECIES;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;

/**
 * The GEMM micro-kernel: a panel two vectors wide, multiplied six rows at a time. Twelve sums keep
 * two FMA units busy, and with their operands still fit the sixteen registers of AVX2.
 */
final class VectorPanel implements Kernels.Panel {
  static final int WIDTH = 2 * LANES;
  private static final int ROWS = Kernels.TILE_ROWS;

  /** [depth × WIDTH], zero beyond {@link #width}. */
  private float[] b = {};

  private int depth;
  private int width;

  @Override
  public void pack(float[] from, int at, int depth, int width, int depthStride, int widthStride) {
    this.depth = depth;
    this.width = width;
    if (b.length < depth * WIDTH) {
      b = new float[depth * WIDTH];
    } else if (width < WIDTH) {
      Arrays.fill(b, 0, depth * WIDTH, 0);
    }
    if (widthStride == 1 && width == WIDTH) {
      // Unlike a call for each short row, this lets many cache misses wait at once.
      for (int k = 0; k < depth; k++) {
        int row = at + k * depthStride;
        FloatVector.fromArray(SPECIES, from, row).intoArray(b, k * WIDTH);
        FloatVector.fromArray(SPECIES, from, row + LANES).intoArray(b, k * WIDTH + LANES);
      }
    } else if (widthStride == 1) {
      for (int k = 0; k < depth; k++) {
        System.arraycopy(from, at + k * depthStride, b, k * WIDTH, width);
      }
    } else {
      Transposition.copy(from, at, widthStride, width, depth, b, 0, WIDTH);
    }
  }

  @Override
  public void addProduct(
      float[] a, int aAt, int aStride, int rows, float[] c, int cAt, int cStride) {
    if (width == WIDTH) {
      for (int row = 0; row < rows; row += ROWS) {
        tile(a, aAt + row * aStride, aStride, rows - row - 1, c, cAt + row * cStride, cStride);
      }
      return;
    }
    float[] padded = new float[ROWS * WIDTH];
    for (int row = 0; row < rows; row += ROWS) {
      int count = Math.min(ROWS, rows - row);
      for (int r = 0; r < count; r++) {
        System.arraycopy(c, cAt + (row + r) * cStride, padded, r * WIDTH, width);
      }
      tile(a, aAt + row * aStride, aStride, count - 1, padded, 0, WIDTH);
      for (int r = 0; r < count; r++) {
        System.arraycopy(padded, r * WIDTH, c, cAt + (row + r) * cStride, width);
      }
    }
  }

  /** Rows beyond {@code last} repeat it, so that a short tile needs no code of its own. */
  private void tile(float[] a, int a0, int aStride, int last, float[] c, int c0, int cStride) {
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
    float[] b = this.b;
    int depth = this.depth;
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
      x = FloatVector.broadcast(SPECIES, a[a5 + k]);
      left5 = x.fma(left, left5);
      right5 = x.fma(right, right5);
    }
    left0.intoArray(c, c0);
    left1.intoArray(c, c1);
    left2.intoArray(c, c2);
    left3.intoArray(c, c3);
    left4.intoArray(c, c4);
    left5.intoArray(c, c5);
    right0.intoArray(c, c0 + LANES);
    right1.intoArray(c, c1 + LANES);
    right2.intoArray(c, c2 + LANES);
    right3.intoArray(c, c3 + LANES);
    right4.intoArray(c, c4 + LANES);
    right5.intoArray(c, c5 + LANES);
  }
}
