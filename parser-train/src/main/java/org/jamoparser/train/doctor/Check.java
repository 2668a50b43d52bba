package org.jamoparser.train.doctor;

import java.util.function.Consumer;

/** The checks, each of which relies only on the operations before it. */
@SuppressWarnings("ImmutableEnumChecker") // The scripts are references to static methods.
enum Check {
  STORAGE("storage", MatrixChecks::storage),
  ARITHMETIC("add, multiply", MatrixChecks::arithmetic),
  CONCAT("concat", MatrixChecks::concat),
  ACTIVATE("activate", MatrixChecks::activate),
  DROPOUT("dropout", MatrixChecks::dropout),
  SOFTMAX_LOSS("softmaxLoss", TrainingChecks::softmaxLoss),
  ADAM("adam", TrainingChecks::adam),
  GATHER("gather", LayerChecks::gather),
  AFFINE("affine", LayerChecks::affine),
  PAIR_SCORES("pairScores", LayerChecks::pairScores),
  LSTM("lstm", LstmChecks::lstm);

  private final String operation;
  private final Consumer<Trial> script;

  Check(String operation, Consumer<Trial> script) {
    this.operation = operation;
    this.script = script;
  }

  String operation() {
    return operation;
  }

  void run(Trial trial) {
    script.accept(trial);
  }
}
