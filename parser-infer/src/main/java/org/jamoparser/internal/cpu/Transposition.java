package org.jamoparser.internal.cpu;

/** Copies a block of floats with its rows and columns swapped. */
public final class Transposition {
  private Transposition() {}

  /** The source is [rows × columns]; each stride is the distance between that side's rows. */
  public static void copy(
      float[] from,
      int fromAt,
      int fromStride,
      int rows,
      int columns,
      float[] to,
      int toAt,
      int toStride) {
    int row = 0;
    // Eight rows at once, so that each cache line that is written is visited less often.
    for (; row + 8 <= rows; row += 8) {
      for (int column = 0; column < columns; column++) {
        int source = fromAt + row * fromStride + column;
        int target = toAt + column * toStride + row;
        for (int r = 0; r < 8; r++) {
          to[target + r] = from[source + r * fromStride];
        }
      }
    }
    for (; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        to[toAt + column * toStride + row] = from[fromAt + row * fromStride + column];
      }
    }
  }
}
