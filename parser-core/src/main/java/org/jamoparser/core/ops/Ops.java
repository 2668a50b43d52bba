package org.jamoparser.core.ops;

import org.jspecify.annotations.Nullable;

/**
 * The forward operations. No operation changes its arguments. Results are scratch space that lives
 * until {@link #release}, and each result row depends on its own inputs alone, never on the rest of
 * the batch. Every matrix has at least one row and one column. An instance serves one thread.
 */
public interface Ops {
  /** A copy of the first {@code rows * columns} values. */
  Matrix constant(int rows, int columns, float[] values);

  /** A copy of the matrix on the host. On a GPU this waits for all earlier work. */
  float[] read(Matrix x);

  /** The same values in the same order under another shape, sharing their storage. */
  Matrix reshape(Matrix x, int rows, int columns);

  /** [n × in] · [in × out], plus a [1 × out] bias on each row. */
  Matrix affine(Matrix x, Matrix weights, Matrix bias);

  /** [rows.count × table.columns]: sums of the table's rows. */
  Matrix gather(Matrix table, Rows rows);

  /** [n × a] and [n × b] side by side. */
  Matrix concat(Matrix left, Matrix right);

  Matrix activate(Matrix x, Activation function);

  Matrix add(Matrix a, Matrix b);

  /** The element-wise product. */
  Matrix multiply(Matrix a, Matrix b);

  /**
   * Zeroes columns at random while training, and is otherwise the identity. Back ends leave this
   * alone: the tape draws the masks.
   *
   * @param groups the rows of one group share a mask; null gives each row its own
   */
  default Matrix dropout(Matrix x, float rate, @Nullable Sequences groups) {
    return x;
  }

  /**
   * Whether {@link #lstm} takes the [n × 8H] product of its inputs with {@link Lstm#input}, bias
   * added, and not the inputs themselves. That product can be shared by equal inputs and cached.
   */
  boolean lstmTakesGates();

  /** What {@link #lstm} takes for the inputs x, row for row. */
  default Matrix lstmInputs(Matrix x, Lstm layer) {
    return lstmTakesGates() ? affine(x, layer.input(), layer.bias()) : x;
  }

  /**
   * A bidirectional LSTM layer from zero states.
   *
   * @param inputs from {@link #lstmInputs}
   * @param rows for each position of the sequences, its row of {@code inputs}; rows may repeat
   * @return [sequences.rows × 2H], the forward state first
   */
  Matrix lstm(Matrix inputs, int[] rows, Lstm layer, Sequences sequences);

  /**
   * For words d and h of each sentence, {@code dependents[d] · heads[h] + distances[d][k]}, where k
   * is {@link Pairs#distance}.
   *
   * @param dependents [words × a]
   * @param heads [words × a]
   * @param distances [words × {@link Pairs#DISTANCES}]
   * @return one column, laid out as {@link Pairs} says
   */
  Matrix pairScores(Matrix dependents, Matrix heads, Matrix distances, Sequences sentences);

  /** Takes back all scratch space for reuse. */
  void release();
}
