package org.jamoparser.cudnn;

/**
 * What a command does. The general kernel's come in the order of kernels.cu, and the function of
 * the same name in its headers gives the arguments.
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
  SWEEP_FORWARD(Grid.SEQUENCES),
  SWEEP_BACKWARD(Grid.SEQUENCES);

  /** How a command's rows and columns are shared among blocks. */
  enum Grid {
    TILES(32),
    WARPS(8),
    RUNS(2048),
    SEQUENCES(4);

    /** The rows of one block. */
    final int rows;

    Grid(int rows) {
      this.rows = rows;
    }

    int parts(int count) {
      return (count - 1) / rows + 1;
    }

    int blocks(int height, int width) {
      return switch (this) {
        case TILES -> parts(height) * parts(width);
        case WARPS, RUNS -> parts(height);
        case SEQUENCES -> 2 * parts(height);
      };
    }
  }

  final Grid grid;

  Operation(Grid grid) {
    this.grid = grid;
  }

  Kernel kernel() {
    return switch (this) {
      case SWEEP_FORWARD -> Kernel.LSTM_FORWARD;
      case SWEEP_BACKWARD -> Kernel.LSTM_BACKWARD;
      default -> Kernel.GENERAL;
    };
  }
}
