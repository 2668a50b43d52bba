package org.jamoparser.cudnn;

/**
 * What a command does. The kernel's come in the order of kernels.cu, and the function of the same
 * name in its headers gives the arguments.
 */
enum Operation {
  PRODUCT(Grid.TILES),
  ADD_BLOCK(Grid.TILES),
  CONCAT(Grid.TILES),
  MULTIPLY(Grid.TILES),
  ACTIVATE(Grid.TILES),
  ACTIVATE_BACKWARD(Grid.TILES),
  DROPOUT(Grid.TILES),
  GATHER(Grid.TILES),
  SCATTER(Grid.TILES),
  FOLD(Grid.TILES),
  COPY(Grid.RUNS),
  PAIR_SCORES(Grid.WARPS),
  PAIR_SCORES_BACKWARD(Grid.WARPS),
  SOFTMAX_LOSS(Grid.WARPS),
  SUM(Grid.RUNS),
  ADAM(Grid.RUNS),
  MOVE_LSTM_WEIGHTS(Grid.RUNS),
  /** Not the kernel's. */
  LIBRARY_CALL(Grid.RUNS);

  /** How a command's rows and columns are shared among blocks. */
  enum Grid {
    TILES(32),
    WARPS(8),
    RUNS(2048);

    /** The rows of one block. */
    final int rows;

    Grid(int rows) {
      this.rows = rows;
    }

    int parts(int count) {
      return (count - 1) / rows + 1;
    }

    int blocks(int height, int width) {
      return parts(height) * (this == TILES ? parts(width) : 1);
    }
  }

  final Grid grid;

  Operation(Grid grid) {
    this.grid = grid;
  }

  @SuppressWarnings("EnumOrdinal") // The kernel's own enum has the same order.
  int code() {
    return ordinal();
  }
}
