package org.jamoparser.internal.cpu;

/**
 * A panel for plain loops. The JIT vectorises a loop only if it can see that its arrays do not
 * overlap, so each row is an array of its own and all are indexed alike.
 */
final class PlainPanel implements Kernels.Panel {
  static final int WIDTH = 1024;
  private static final int ROWS = 3;

  private float[][] b = {};

  @Override
  public void pack(float[] from, int at, int depth, int width, int depthStride, int widthStride) {
    if (b.length != depth || b[0].length != width) {
      b = new float[depth][width];
    }
    for (int k = 0; k < depth; k++) {
      for (int j = 0; j < width; j++) {
        b[k][j] = from[at + k * depthStride + j * widthStride];
      }
    }
  }

  @Override
  public void addProduct(
      float[] a, int aAt, int aStride, int rows, float[] c, int cAt, int cStride) {
    int width = b[0].length;
    float[][] sums = new float[ROWS][width];
    for (int first = 0; first < rows; first += ROWS) {
      int count = Math.min(ROWS, rows - first);
      for (int r = 0; r < count; r++) {
        System.arraycopy(c, cAt + (first + r) * cStride, sums[r], 0, width);
      }
      int at = aAt + first * aStride;
      int paired = count == 1 ? 0 : b.length & -2;
      // With two rows left, the third sum repeats the second and is dropped.
      int third = at + (count - 1) * aStride;
      for (int k = 0; k < paired; k += 2) {
        addTwo(a, at + k, at + aStride + k, third + k, b[k], b[k + 1], sums);
      }
      for (int k = paired; k < b.length; k++) {
        for (int r = 0; r < count; r++) {
          addOne(a[at + r * aStride + k], b[k], sums[r]);
        }
      }
      for (int r = 0; r < count; r++) {
        System.arraycopy(sums[r], 0, c, cAt + (first + r) * cStride, width);
      }
    }
  }

  /** Three rows by two terms: JDK 17 vectorises no larger loop. */
  private static void addTwo(
      float[] a, int at0, int at1, int at2, float[] b0, float[] b1, float[][] sums) {
    float[] sums0 = sums[0];
    float[] sums1 = sums[1];
    float[] sums2 = sums[2];
    float a00 = a[at0];
    float a01 = a[at0 + 1];
    float a10 = a[at1];
    float a11 = a[at1 + 1];
    float a20 = a[at2];
    float a21 = a[at2 + 1];
    for (int j = 0; j < sums0.length; j++) {
      float first = b0[j];
      float second = b1[j];
      sums0[j] = Math.fma(a01, second, Math.fma(a00, first, sums0[j]));
      sums1[j] = Math.fma(a11, second, Math.fma(a10, first, sums1[j]));
      sums2[j] = Math.fma(a21, second, Math.fma(a20, first, sums2[j]));
    }
  }

  private static void addOne(float a, float[] b, float[] sums) {
    for (int j = 0; j < sums.length; j++) {
      sums[j] = Math.fma(a, b[j], sums[j]);
    }
  }
}
