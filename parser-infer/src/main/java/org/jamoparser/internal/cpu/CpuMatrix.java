package org.jamoparser.internal.cpu;

import java.util.Arrays;
import org.jamoparser.core.ops.Matrix;
import org.jspecify.annotations.Nullable;

/** A matrix that lies in part of an array. */
public final class CpuMatrix implements Matrix {
  public final float[] data;
  public final int offset;
  private final int rows;
  private final int columns;

  /** Its layouts as the right-hand side of a product, made on first use. */
  volatile @Nullable Packed packed;

  volatile @Nullable Packed packedTransposed;

  public CpuMatrix(float[] data, int offset, int rows, int columns) {
    this.data = data;
    this.offset = offset;
    this.rows = rows;
    this.columns = columns;
  }

  public static CpuMatrix cpu(Matrix matrix) {
    return (CpuMatrix) matrix;
  }

  @Override
  public int rows() {
    return rows;
  }

  @Override
  public int columns() {
    return columns;
  }

  /** Where a row starts in {@link #data}. */
  public int at(int row) {
    return offset + row * columns;
  }

  /** A view of {@code count} rows. */
  public CpuMatrix rows(int first, int count) {
    return new CpuMatrix(data, at(first), count, columns);
  }

  public CpuMatrix clear() {
    Arrays.fill(data, offset, offset + size(), 0);
    return this;
  }

  /** The column of a row's largest value, other than {@code excluded}, which may be -1. */
  public int best(int row, int excluded) {
    int at = at(row);
    int best = excluded == 0 ? 1 : 0;
    for (int i = best + 1; i < columns; i++) {
      if (data[at + i] > data[at + best] && i != excluded) {
        best = i;
      }
    }
    return best;
  }
}
