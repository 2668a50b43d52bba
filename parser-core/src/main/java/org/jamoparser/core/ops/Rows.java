package org.jamoparser.core.ops;

/**
 * Which rows of a table make each row of a result.
 *
 * @param indices [count × terms]: result row r sums these table rows in order; {@link #NONE} adds
 *     nothing
 * @param terms how many indices each result row has
 */
public record Rows(int[] indices, int terms) {
  public static final int NONE = -1;

  /** One table row for each result row. */
  public static Rows of(int... indices) {
    return new Rows(indices, 1);
  }

  public int count() {
    return indices.length / terms;
  }
}
