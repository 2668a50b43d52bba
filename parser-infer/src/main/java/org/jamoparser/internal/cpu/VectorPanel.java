package org.jamoparser.internal.cpu;

import static org.jamoparser.internal.cpu.VectorKernels.LANES;
import static org.jamoparser.internal.cpu.VectorKernels.SPECIES;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;

/** A panel of two strips, which it cuts into {@link VectorTiles}. */
final class VectorPanel implements Kernels.Panel {
  private static final int STRIP = VectorTiles.WIDTH;
  private static final int ROWS = Kernels.TILE_ROWS;

  static final int WIDTH = 2 * STRIP;

  /** Up to this many rows, wide tiles are faster than a tall one. */
  private static final int FEW_ROWS = 4;

  /** [depth × STRIP] each, zero beyond {@link #width}. */
  private final float[][] strips = {{}, {}};

  private int depth;
  private int width;

  @Override
  public void pack(float[] from, int at, int depth, int width, int depthStride, int widthStride) {
    this.depth = depth;
    this.width = width;
    for (int s = 0; s * STRIP < width; s++) {
      if (strips[s].length < depth * STRIP) {
        strips[s] = new float[depth * STRIP];
      } else if (columns(s) < STRIP) {
        Arrays.fill(strips[s], 0, depth * STRIP, 0);
      }
      int first = at + s * STRIP * widthStride;
      if (widthStride == 1) {
        copyRows(from, first, depthStride, columns(s), strips[s]);
      } else {
        Transposition.copy(from, first, widthStride, columns(s), depth, strips[s], 0, STRIP);
      }
    }
  }

  private int columns(int strip) {
    return Math.min(STRIP, width - strip * STRIP);
  }

  private void copyRows(float[] from, int at, int stride, int columns, float[] strip) {
    if (columns < STRIP) {
      for (int k = 0; k < depth; k++) {
        System.arraycopy(from, at + k * stride, strip, k * STRIP, columns);
      }
      return;
    }
    // Unlike a call for each short row, this lets many cache misses wait at once.
    for (int k = 0; k < depth; k++) {
      int row = at + k * stride;
      FloatVector.fromArray(SPECIES, from, row).intoArray(strip, k * STRIP);
      FloatVector.fromArray(SPECIES, from, row + LANES).intoArray(strip, k * STRIP + LANES);
    }
  }

  @Override
  public void addProduct(
      float[] a, int aAt, int aStride, int rows, float[] c, int cAt, int cStride) {
    int tall = width == WIDTH && rows % ROWS <= FEW_ROWS ? rows - rows % ROWS : rows;
    for (int s = 0; s * STRIP < width; s++) {
      for (int row = 0; row < tall; row += ROWS) {
        int from = aAt + row * aStride;
        int to = cAt + row * cStride + s * STRIP;
        if (columns(s) == STRIP) {
          VectorTiles.tall(a, from, aStride, rows - row - 1, strips[s], depth, c, to, cStride);
        } else {
          addPadded(a, from, aStride, Math.min(ROWS, rows - row), s, c, to, cStride);
        }
      }
    }
    for (int row = tall; row < rows; row += 2) {
      VectorTiles.wide(
          a,
          aAt + row * aStride,
          aStride,
          rows - row - 1,
          strips,
          depth,
          c,
          cAt + row * cStride,
          cStride);
    }
  }

  /** A tile writes a whole strip's width, so for a narrower strip it works on a copy of C. */
  private void addPadded(
      float[] a, int aAt, int aStride, int rows, int strip, float[] c, int cAt, int cStride) {
    float[] padded = new float[rows * STRIP];
    for (int row = 0; row < rows; row++) {
      System.arraycopy(c, cAt + row * cStride, padded, row * STRIP, columns(strip));
    }
    VectorTiles.tall(a, aAt, aStride, rows - 1, strips[strip], depth, padded, 0, STRIP);
    for (int row = 0; row < rows; row++) {
      System.arraycopy(padded, row * STRIP, c, cAt + row * cStride, columns(strip));
    }
  }
}
