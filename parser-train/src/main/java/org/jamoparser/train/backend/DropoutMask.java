package org.jamoparser.train.backend;

import org.jspecify.annotations.Nullable;

/**
 * A dropout mask whose every value is a hash of the seed and its place, so that each back end can
 * draw it where it is used, in any order, and all get the same one.
 *
 * @param maskRows for each row of the matrix, its row of the mask; null gives each row its own
 */
public record DropoutMask(int seed, float rate, int @Nullable [] maskRows) {
  /** A value is dropped if its 24 random bits are below this. */
  public int threshold() {
    return Math.round(rate * (1 << 24));
  }

  /** What a value that stays is multiplied by. */
  public float scale() {
    return 1 / (1 - rate);
  }

  public int maskRow(int row) {
    return maskRows == null ? row : maskRows[row];
  }

  /**
   * Writes the factors of one row of a matrix. The loop has no branch, so that it is vectorised.
   */
  public void fill(int row, int columns, float[] target, int at) {
    int first = maskRow(row) * columns;
    int largestDropped = threshold() - 1;
    float scale = scale();
    for (int column = 0; column < columns; column++) {
      int bits = (first + column) * 0x9E3779B9 + seed;
      bits = (bits ^ (bits >>> 16)) * 0x7FEB352D;
      bits = (bits ^ (bits >>> 15)) * 0x846CA68B;
      target[at + column] = scale * ((largestDropped - (bits >>> 8)) >>> 31);
    }
  }
}
