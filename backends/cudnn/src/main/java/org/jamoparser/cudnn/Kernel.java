package org.jamoparser.cudnn;

/** The entry points of kernels.cu, which documents their arguments. */
enum Kernel {
  ADD_BLOCK("addBlock"),
  ADD_PRODUCT("addProduct"),
  ACTIVATE("activate"),
  ACTIVATE_BACKWARD("activateBackward"),
  FOLD("fold"),
  GATHER("gather"),
  SCATTER("scatter"),
  MOVE_LSTM_WEIGHTS("moveLstmWeights"),
  PAIR_SCORES("pairScores"),
  PAIR_SCORES_BACKWARD("pairScoresBackward"),
  SOFTMAX_SHARES("softmaxShares"),
  SOFTMAX_LOSS("softmaxLoss"),
  ADAM("adam");

  final String symbol;

  Kernel(String symbol) {
    this.symbol = symbol;
  }

  /** A float as an argument of {@link Driver#launch}. */
  static long bits(float value) {
    return Float.floatToRawIntBits(value);
  }

  /** A boolean as an argument of {@link Driver#launch}. */
  static long flag(boolean value) {
    return value ? 1 : 0;
  }
}
