package org.jamoparser.dl4j.backend;

import static org.nd4j.linalg.indexing.NDArrayIndex.all;
import static org.nd4j.linalg.indexing.NDArrayIndex.interval;

import java.util.Arrays;
import org.jamoparser.core.ops.Rows;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.DynamicCustomOp;
import org.nd4j.linalg.factory.Nd4j;

/** The few ND4J idioms that the operations are built from. All arrays are row-major floats. */
final class NdOps {
  private NdOps() {}

  static INDArray of(float[] values, long... shape) {
    return Nd4j.create(values, shape, DataType.FLOAT);
  }

  static INDArray columns(INDArray matrix, int first, int count) {
    return matrix.get(all(), interval(first, first + count));
  }

  /** Adds a · b to {@code target}. */
  static void addMatrixProduct(INDArray a, INDArray b, INDArray target) {
    Nd4j.gemm(a, b, target, false, false, 1, 1);
  }

  /** The chosen rows of a matrix, with zeros for {@link Rows#NONE}. */
  static INDArray pickRows(INDArray matrix, int[] rows) {
    int[] present = Arrays.stream(rows).map(row -> Math.max(row, 0)).toArray();
    INDArray picked = gather(matrix, present, rows.length, matrix.size(1));
    if (!Arrays.equals(rows, present)) {
      float[] mask = new float[rows.length];
      for (int i = 0; i < rows.length; i++) {
        mask[i] = rows[i] == Rows.NONE ? 0 : 1;
      }
      picked.muli(of(mask, rows.length, 1));
    }
    return picked;
  }

  /** The chosen values of an array, flat, with the filler for {@link Rows#NONE}. */
  static INDArray pickValues(INDArray array, int[] indices, float filler) {
    INDArray filled = Nd4j.concat(0, of(new float[] {filler}, 1), array.reshape(array.length()));
    return gather(filled, Arrays.stream(indices).map(i -> i + 1).toArray(), indices.length);
  }

  private static INDArray gather(INDArray source, int[] indices, long... shape) {
    INDArray result = Nd4j.createUninitialized(DataType.FLOAT, shape, 'c');
    Nd4j.exec(
        DynamicCustomOp.builder("gather")
            .addInputs(source, Nd4j.createFromArray(indices))
            .addIntegerArguments(0)
            .addOutputs(result)
            .build());
    return result;
  }

  /** Adds row i of {@code updates} to row {@code rows[i]} of {@code target}. Rows may repeat. */
  static void addToRows(INDArray updates, int[] rows, INDArray target) {
    Nd4j.exec(
        DynamicCustomOp.builder("scatter_add")
            .addInputs(target, Nd4j.createFromArray(rows), updates)
            // Locked, which means in order: otherwise repeated rows race.
            .addBooleanArguments(true)
            .addOutputs(target)
            .build());
  }
}
