package org.jamoparser.train.vectors;

import java.util.Arrays;

/**
 * A sparse matrix of counts. A row queues its increments and sums them in batches, which costs one
 * cache miss a token where a hash table would cost one a context.
 */
final class SparseCounts {
  /** The non-zero cells of a row. */
  record Row(int[] columns, float[] values) {}

  private static final Row EMPTY = new Row(new int[0], new float[0]);
  private static final int LEAST_QUEUE = 64;

  private final Row[] rows;
  private final int[][] queues;
  private final int[] queued;
  private final float[] sums;
  private final int[] touched;

  SparseCounts(int rowCount, int columnCount) {
    rows = new Row[rowCount];
    Arrays.fill(rows, EMPTY);
    queues = new int[rowCount][LEAST_QUEUE];
    queued = new int[rowCount];
    sums = new float[columnCount];
    touched = new int[columnCount];
  }

  int columnCount() {
    return sums.length;
  }

  /** Adds one to each of a few cells of a row. */
  void add(int row, int[] columns) {
    if (queued[row] + columns.length > queues[row].length) {
      sum(row);
      // A queue as long as its row makes the cost of summing constant per increment.
      if (rows[row].columns.length > queues[row].length) {
        queues[row] = new int[2 * rows[row].columns.length];
      }
    }
    System.arraycopy(columns, 0, queues[row], queued[row], columns.length);
    queued[row] += columns.length;
  }

  Row[] rows() {
    for (int row = 0; row < rows.length; row++) {
      sum(row);
    }
    return rows;
  }

  private void sum(int row) {
    int size = 0;
    for (int i = 0; i < queued[row]; i++) {
      int column = queues[row][i];
      if (sums[column]++ == 0) {
        touched[size++] = column;
      }
    }
    Row old = rows[row];
    for (int i = 0; i < old.columns.length; i++) {
      int column = old.columns[i];
      if (sums[column] == 0) {
        touched[size++] = column;
      }
      sums[column] += old.values[i];
    }
    float[] values = new float[size];
    for (int i = 0; i < size; i++) {
      values[i] = sums[touched[i]];
      sums[touched[i]] = 0;
    }
    rows[row] = new Row(Arrays.copyOf(touched, size), values);
    queued[row] = 0;
  }
}
