package org.jamoparser.train.doctor;

import java.util.function.IntFunction;
import org.jamoparser.core.ops.Lstm;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.Backend.LstmPass;
import org.jamoparser.train.doctor.TrainableWeights.Shape;

/** The BiLSTM layer, with its gradients. */
final class LstmChecks {
  private LstmChecks() {}

  /** Two layers of one shape, which a back end must not mistake for each other. */
  static void lstm(Trial trial) {
    int in = trial.size();
    int hidden = Math.min(trial.size(), 129);
    Shape[] shapes = new Shape[8];
    for (int layer = 0; layer < 2; layer++) {
      String name = "layer " + layer + "'s ";
      shapes[4 * layer] = new Shape(name + "input weights", in, 8 * hidden);
      shapes[4 * layer + 1] = new Shape(name + "bias", 1, 8 * hidden);
      shapes[4 * layer + 2] = new Shape(name + "forward weights", hidden, 4 * hidden);
      shapes[4 * layer + 3] = new Shape(name + "backward weights", hidden, 4 * hidden);
    }
    TrainableWeights weights =
        new TrainableWeights(trial, 2 / (float) Math.sqrt(in + hidden), shapes);
    Lstm first = lstm(weights::value, 0);
    Lstm second = lstm(weights::value, 4);
    Lstm dFirst = lstm(weights::gradient, 0);
    Lstm dSecond = lstm(weights::gradient, 4);
    weights.exercise(
        () -> {
          LstmRuns one = new LstmRuns(trial, first, dFirst, 2);
          LstmRuns other = new LstmRuns(trial, second, dSecond, 1);
          one.infer();
          other.backward();
          one.backward();
        });
  }

  private static Lstm lstm(IntFunction<Matrix> matrices, int first) {
    return new Lstm(
        matrices.apply(first),
        matrices.apply(first + 1),
        matrices.apply(first + 2),
        matrices.apply(first + 3));
  }

  /** Passes of one layer over one matrix of inputs, all alive until {@link #backward}. */
  private static final class LstmRuns {
    private final Trial trial;
    private final Lstm layer;
    private final Lstm dLayer;
    private final Matrix x;
    private final Matrix inputs;
    private final LstmPass[] passes;

    LstmRuns(Trial trial, Lstm layer, Lstm dLayer, int count) {
      this.trial = trial;
      this.layer = layer;
      this.dLayer = dLayer;
      x = trial.matrix("x", Math.min(trial.size(), 33), layer.input().rows());
      inputs = trial.backend.lstmInputs(x, layer);
      passes = new LstmPass[count];
      for (int i = 0; i < count; i++) {
        // The first has many short sequences, the second a few longer ones.
        Sequences sequences = i == 0 ? trial.sequences(19, 3) : trial.sequences(3, 7);
        passes[i] = trial.backend.lstmForTraining(inputs, rows(sequences), layer, sequences);
        trial.watch("the output of pass " + i, passes[i].output());
      }
    }

    void infer() {
      Sequences sequences = trial.sequences(5, 4);
      trial.watch("the result", trial.backend.lstm(inputs, rows(sequences), layer, sequences));
    }

    void backward() {
      Backend backend = trial.backend;
      Matrix dX = trial.matrix("the gradient of x", x.rows(), x.columns());
      boolean gates = backend.lstmTakesGates();
      Matrix dInputs = gates ? backend.zeros(inputs.rows(), inputs.columns()) : dX;
      for (LstmPass pass : passes) {
        Matrix dOutput = trial.matrix("dOutput", pass.output().rows(), 2 * layer.hidden());
        pass.backward(dOutput, dInputs, dLayer);
      }
      if (gates) {
        backend.affineBackward(x, layer.input(), dInputs, dX, dLayer.input(), dLayer.bias());
      }
    }

    /** Some rows of x several times, and others never. */
    private int[] rows(Sequences sequences) {
      return trial.random.ints(sequences.rows(), 0, x.rows()).toArray();
    }
  }
}
