package org.jamoparser.internal.cpu;

import org.jamoparser.core.ops.Sequences;

/**
 * One direction of an LSTM layer over a batch. Its buffers are time-major: step t holds one row for
 * each sequence longer than t, longest first, so that a step is one product with no padding.
 */
public final class LstmDirection {
  private final Kernels kernels;
  private final Sequences sequences;
  private final int[] order;
  private final int direction;
  private final int hidden;
  private final boolean keepsSteps;

  /** Where each step starts among all the rows, and where the last one ends. */
  private final int[] stepStarts;

  /** [rows × 4H], after their activations. */
  public final CpuMatrix gates;

  /** [rows × H] each: c, tanh c, and the state that the step started from. */
  public final CpuMatrix cells;

  public final CpuMatrix squashedCells;
  public final CpuMatrix previousStates;

  /**
   * Takes its buffers from the scratch space of {@code ops}.
   *
   * @param order the sequences to run, longest first
   * @param direction 0 for left to right, 1 for right to left
   * @param keepsSteps false lets every step overwrite the one before
   */
  LstmDirection(
      CpuOps ops, Sequences sequences, int[] order, int direction, int hidden, boolean keepsSteps) {
    this.kernels = ops.kernels();
    this.sequences = sequences;
    this.order = order;
    this.direction = direction;
    this.hidden = hidden;
    this.keepsSteps = keepsSteps;
    stepStarts = new int[sequences.length(order[0]) + 1];
    int active = order.length;
    for (int step = 0; step < steps(); step++) {
      while (sequences.length(order[active - 1]) <= step) {
        active--;
      }
      stepStarts[step + 1] = stepStarts[step] + active;
    }
    int rows = keepsSteps ? stepStarts[steps()] : order.length;
    gates = ops.scratch(rows, 4 * hidden);
    cells = ops.scratch(rows, hidden);
    squashedCells = ops.scratch(rows, hidden);
    previousStates = ops.scratch(rows, hidden);
  }

  public int direction() {
    return direction;
  }

  public int steps() {
    return stepStarts.length - 1;
  }

  /** How many sequences reach a step. */
  public int active(int step) {
    return step < steps() ? stepStarts[step + 1] - stepStarts[step] : 0;
  }

  /** The first row of a step in the buffers. */
  public int first(int step) {
    return keepsSteps ? stepStarts[step] : 0;
  }

  /** The row of the layer's output that a step gives for its {@code rank}th sequence. */
  public int position(int step, int rank) {
    int sequence = order[rank];
    return direction == 0
        ? sequences.start(sequence) + step
        : sequences.start(sequence + 1) - 1 - step;
  }

  void run(CpuMatrix inputs, int[] rows, Packed recurrent, CpuMatrix output) {
    int width = 4 * hidden;
    for (int step = 0; step < steps(); step++) {
      int first = first(step);
      int active = active(step);
      for (int rank = 0; rank < active; rank++) {
        int from = inputs.at(rows[position(step, rank)]) + direction * width;
        System.arraycopy(inputs.data, from, gates.data, gates.at(first + rank), width);
      }
      if (step > 0) {
        recurrent.addProduct(previousStates.rows(first, active), gates.rows(first, active));
      }
      for (int rank = 0; rank < active; rank++) {
        updateCell(step, rank);
      }
      int squashedAt = squashedCells.at(first);
      System.arraycopy(
          cells.data, cells.at(first), squashedCells.data, squashedAt, active * hidden);
      kernels.squash(squashedCells.data, squashedAt, active * hidden, Kernels.TANH);
      for (int rank = 0; rank < active; rank++) {
        emitState(step, rank, output);
      }
    }
  }

  private void updateCell(int step, int rank) {
    float[] g = gates.data;
    int input = gates.at(first(step) + rank);
    int cell = cells.at(first(step) + rank);
    kernels.squash(g, input, 2 * hidden, Kernels.SIGMOID);
    kernels.squash(g, input + 2 * hidden, hidden, Kernels.TANH);
    kernels.squash(g, input + 3 * hidden, hidden, Kernels.SIGMOID);
    if (step == 0) {
      kernels.multiply(g, input, g, input + 2 * hidden, cells.data, cell, hidden);
    } else {
      int before = cells.at(first(step - 1) + rank);
      kernels.multiply(g, input + hidden, cells.data, before, cells.data, cell, hidden);
      kernels.addProduct(g, input, g, input + 2 * hidden, cells.data, cell, hidden);
    }
  }

  private void emitState(int step, int rank, CpuMatrix output) {
    int row = first(step) + rank;
    int state = output.at(position(step, rank)) + direction * hidden;
    kernels.multiply(
        gates.data,
        gates.at(row) + 3 * hidden,
        squashedCells.data,
        squashedCells.at(row),
        output.data,
        state,
        hidden);
    if (rank < active(step + 1)) {
      int next = previousStates.at(first(step + 1) + rank);
      System.arraycopy(output.data, state, previousStates.data, next, hidden);
    }
  }
}
