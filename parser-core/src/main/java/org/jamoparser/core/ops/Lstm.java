package org.jamoparser.core.ops;

/**
 * The weights of one bidirectional LSTM layer with H units a direction. Within each run of 4H
 * columns the gates are input, forget, candidate, output.
 *
 * @param input [in × 8H], the forward direction's 4H columns first
 * @param bias [1 × 8H], in the same order
 * @param forward [H × 4H], recurrent, left to right
 * @param backward [H × 4H], recurrent, right to left
 */
public record Lstm(Matrix input, Matrix bias, Matrix forward, Matrix backward) {
  public int hidden() {
    return forward.rows();
  }
}
