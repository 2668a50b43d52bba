package org.jamoparser.internal.cpu;

/**
 * A panel for plain loops. The JIT vectorises a loop only if it can see that its arrays do not
 * overlap, so each row is an array of its own and all are indexed alike.
 */
final class PlainPanel implements Kernels.Panel {
  static final int WIDTH = 1024;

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
    float[][] sums = new float[Math.min(rows, 4)][width];
    for (int first = 0; first < rows; first += sums.length) {
      int count = Math.min(sums.length, rows - first);
      for (int r = 0; r < count; r++) {
        System.arraycopy(c, cAt + (first + r) * cStride, sums[r], 0, width);
      }
      int k = 0;
      for (; k + 4 <= b.length; k += 4) {
        for (int r = 0; r < count; r++) {
          addFour(a, aAt + (first + r) * aStride + k, b, k, sums[r]);
        }
      }
      for (; k < b.length; k++) {
        for (int r = 0; r < count; r++) {
          addOne(a[aAt + (first + r) * aStride + k], b[k], sums[r]);
        }
      }
      for (int r = 0; r < count; r++) {
        System.arraycopy(sums[r], 0, c, cAt + (first + r) * cStride, width);
      }
    }
  }

  private static void addFour(float[] a, int at, float[][] b, int k, float[] sums) {
    float a0 = a[at];
    float a1 = a[at + 1];
    float a2 = a[at + 2];
    float a3 = a[at + 3];
    float[] b0 = b[k];
    float[] b1 = b[k + 1];
    float[] b2 = b[k + 2];
    float[] b3 = b[k + 3];
    for (int j = 0; j < sums.length; j++) {
      sums[j] =
          Math.fma(
              a3, b3[j], Math.fma(a2, b2[j], Math.fma(a1, b1[j], Math.fma(a0, b0[j], sums[j]))));
    }
  }

  private static void addOne(float a, float[] b, float[] sums) {
    for (int j = 0; j < sums.length; j++) {
      sums[j] = Math.fma(a, b[j], sums[j]);
    }
  }
}
