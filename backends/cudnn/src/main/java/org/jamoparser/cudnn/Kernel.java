package org.jamoparser.cudnn;

/** The entry points of kernels.cu. */
enum Kernel {
  GENERAL("general", 256),
  LSTM_FORWARD("lstmForward", 512),
  LSTM_BACKWARD("lstmBackward", 512);

  final String symbol;

  /** In a block. */
  final int threads;

  Kernel(String symbol, int threads) {
    this.symbol = symbol;
    this.threads = threads;
  }
}
