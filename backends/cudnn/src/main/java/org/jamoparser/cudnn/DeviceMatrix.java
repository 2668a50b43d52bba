package org.jamoparser.cudnn;

import java.util.Objects;
import org.jamoparser.core.ops.Matrix;

/** A row-major float matrix at an address in the card's memory. */
record DeviceMatrix(long address, int rows, int columns) implements Matrix {
  static long at(Matrix x) {
    return ((DeviceMatrix) x).address;
  }

  static long bytes(int rows, int columns) {
    return (long) rows * columns * Float.BYTES;
  }

  DeviceMatrix view(int offset, int viewRows, int viewColumns) {
    Objects.checkFromIndexSize(offset, viewRows * viewColumns, size());
    return new DeviceMatrix(address + (long) offset * Float.BYTES, viewRows, viewColumns);
  }
}
