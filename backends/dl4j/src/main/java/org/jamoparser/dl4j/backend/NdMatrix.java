package org.jamoparser.dl4j.backend;

import org.jamoparser.core.ops.Matrix;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.indexing.NDArrayIndex;

/** Consecutive values of a flat ND4J array, seen as a row-major matrix. */
final class NdMatrix implements Matrix {
  private final INDArray storage;
  private final int offset;
  private final int rows;
  private final int columns;
  private final INDArray array;

  NdMatrix(INDArray storage, int offset, int rows, int columns) {
    this.storage = storage;
    this.offset = offset;
    this.rows = rows;
    this.columns = columns;
    array =
        storage
            .get(NDArrayIndex.interval(offset, offset + rows * columns))
            .reshape('c', rows, columns);
  }

  /** The [rows × columns] array behind a matrix of this back end. */
  static INDArray nd(Matrix matrix) {
    return ((NdMatrix) matrix).array;
  }

  static NdMatrix view(Matrix whole, int offset, int rows, int columns) {
    NdMatrix matrix = (NdMatrix) whole;
    return new NdMatrix(matrix.storage, matrix.offset + offset, rows, columns);
  }

  @Override
  public int rows() {
    return rows;
  }

  @Override
  public int columns() {
    return columns;
  }
}
