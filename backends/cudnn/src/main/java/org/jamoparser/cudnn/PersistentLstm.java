package org.jamoparser.cudnn;

import org.jamoparser.core.ops.Lstm;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.train.backend.Backend;

/** One pass of a BiLSTM layer on the kernels of lstm.h, which run all its steps in one launch. */
final class PersistentLstm implements Backend.LstmPass {
  /** Bytes of four floats, the unit in which the kernels count. */
  private static final int QUAD = 4 * Float.BYTES;

  private static final int SEQUENCES = Operation.Grid.SEQUENCES.rows;

  private final Program program;
  private final Card card;
  private final Lstm layer;
  private final int hidden;
  private final int[] rows;
  private final int sequenceCount;
  private final long spans;
  private final Matrix output;
  private final Matrix gates;
  private final Matrix cells;
  private final Matrix previous;

  PersistentLstm(
      Program program, Card card, Matrix inputs, int[] rows, Lstm layer, Sequences sequences) {
    this.program = program;
    this.card = card;
    this.layer = layer;
    this.rows = rows;
    hidden = layer.hidden();
    sequenceCount = sequences.count();
    spans = program.upload(spans(sequences));
    output = program.zeros(rows.length, 2 * hidden);
    gates = program.zeros(rows.length, 8 * hidden);
    cells = program.zeros(rows.length, 2 * hidden);
    previous = program.zeros(rows.length, 2 * hidden);
    sweep(
        new Command(Operation.SWEEP_FORWARD, sequenceCount, hidden)
            .writes(output)
            .writes(gates)
            .writes(cells)
            .writes(previous)
            .reads(inputs)
            .reads(weights(hidden, 4 * hidden, 4 * hidden, 1))
            .uploaded(program.upload(rows)),
        hidden,
        hidden);
  }

  @Override
  public Matrix output() {
    return output;
  }

  @Override
  public void backward(Matrix dOutput, Matrix dInputs, Lstm dLayer) {
    Matrix dGates = program.zeros(rows.length, 8 * hidden);
    sweep(
        new Command(Operation.SWEEP_BACKWARD, sequenceCount, hidden)
            .writes(dGates)
            .reads(dOutput)
            .reads(gates)
            .reads(cells)
            .reads(weights(4 * hidden, hidden, 1, 4 * hidden)),
        4 * hidden,
        quads(hidden));
    Reductions reductions = new Reductions(program);
    reductions.scatter(ScatterIndex.of(Rows.of(rows), dInputs.rows()), dGates, dInputs);
    for (int direction = 0; direction < 2; direction++) {
      reductions.addProduct(
          Reductions.Factor.downColumns(previous, direction * hidden),
          Reductions.Factor.downColumns(dGates, direction * 4 * hidden),
          rows.length,
          null,
          recurrent(dLayer, direction));
    }
  }

  /** The start and length of each sequence, longest first, so that a block's are about equal. */
  private static int[] spans(Sequences sequences) {
    int[] order = sequences.longestFirst();
    int[] spans = new int[2 * SEQUENCES * Operation.Grid.SEQUENCES.parts(order.length)];
    for (int i = 0; i < order.length; i++) {
      spans[2 * i] = sequences.start(order[i]);
      spans[2 * i + 1] = sequences.length(order[i]);
    }
    return spans;
  }

  /** Both directions' recurrent weights, read with these strides, in rows of whole quads. */
  private Matrix weights(int depth, int width, int rowStride, int columnStride) {
    int pitch = 4 * quads(width);
    DeviceMatrix both = program.zeros(2 * depth, pitch);
    for (int direction = 0; direction < 2; direction++) {
      program.add(
          new Command(Operation.ADD_BLOCK, depth, width)
              .writes(both.view(direction * depth * pitch, depth, pitch))
              .with(pitch)
              .reads(recurrent(layer, direction))
              .with(rowStride)
              .with(columnStride));
    }
    return both;
  }

  /** Gives the weights whatever shared memory the kernel's other arrays leave. */
  private void sweep(Command command, int depth, int quads) {
    int others = hidden + depth + SEQUENCES * Math.max(quads, Kernel.LSTM_FORWARD.threads);
    int left = card.sharedBytes() / QUAD - others;
    if (left < 0) {
      throw Failures.cannotRun(
          "an LSTM of " + hidden + " units does not fit the shared memory of " + card.name(),
          "use fewer units");
    }
    int resident = Math.min(depth, left / quads);
    program.add(
        command
            .uploaded(spans)
            .with(resident)
            .needingSharedMemory(QUAD * (others + resident * quads)));
  }

  private static int quads(int floats) {
    return (floats + 3) / 4;
  }

  private static Matrix recurrent(Lstm layer, int direction) {
    return direction == 0 ? layer.forward() : layer.backward();
  }
}
