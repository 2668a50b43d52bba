package org.jamoparser.train.doctor;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.jamoparser.core.net.Lstm;
import org.jamoparser.core.net.Matrix;
import org.jamoparser.core.net.Pairs;
import org.jamoparser.core.net.Rows;
import org.jamoparser.core.net.Sequences;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.Backend.LstmPass;
import org.jamoparser.train.doctor.Weights.Shape;

/** The layers of the network, each with its gradients. */
final class LayerChecks {
  /** Long enough for every class of {@link Pairs#distance}. */
  private static final int LONG_SENTENCE = 37;

  private LayerChecks() {}

  static void gather(Trial trial) {
    int rows = trial.size();
    int columns = trial.size();
    Weights table = new Weights(trial, 1, new Shape("the table", rows, columns));
    table.exercise(() -> gather(trial, table.value(0), table.gradient(0), 3));
    gather(
        trial,
        trial.matrix("a scratch table", rows, columns),
        trial.matrix("the gradient of a scratch table", rows, columns),
        1);
  }

  private static void gather(Trial trial, Matrix table, Matrix dTable, int terms) {
    // More rows than the table has, so that some repeat; the last has no term at all.
    int count = table.rows() + trial.size() + 1;
    int[] indices = trial.random.ints((long) count * terms, Rows.NONE, table.rows()).toArray();
    Arrays.fill(indices, indices.length - terms, indices.length, Rows.NONE);
    Rows rows = new Rows(indices, terms);
    trial.watch("the result", trial.backend.gather(table, rows));
    trial.backend.gatherBackward(rows, trial.matrix("dY", count, table.columns()), dTable);
  }

  static void affine(Trial trial) {
    Backend backend = trial.backend;
    int in = trial.size();
    int out = trial.size();
    Weights layer =
        new Weights(trial, 1, new Shape("the weights", in, out), new Shape("the bias", 1, out));
    layer.exercise(
        () -> {
          for (int rows : new int[] {1, trial.size()}) {
            Matrix x = trial.matrix("x", rows, in);
            trial.watch("the result", backend.affine(x, layer.value(0), layer.value(1)));
            Matrix dY = trial.matrix("dY", rows, out);
            Matrix dX = trial.matrix("the gradient of x", rows, in);
            backend.affineBackward(x, layer.value(0), dY, dX, layer.gradient(0), layer.gradient(1));
            backend.affineBackward(
                x, layer.value(0), dY, null, layer.gradient(0), layer.gradient(1));
          }
        });
  }

  static void pairScores(Trial trial) {
    Sequences sentences = trial.sequences(7, LONG_SENTENCE);
    int words = sentences.rows();
    int width = trial.size();
    Matrix dependents = trial.matrix("the dependents", words, width);
    Matrix heads = trial.matrix("the heads", words, width);
    Matrix distances = trial.matrix("the distances", words, Pairs.DISTANCES);
    Matrix scores =
        trial.watch(
            "the result", trial.backend.pairScores(dependents, heads, distances, sentences));
    trial.backend.pairScoresBackward(
        dependents,
        heads,
        sentences,
        trial.matrix("dScores", scores.rows(), 1),
        trial.matrix("the gradient of the dependents", words, width),
        trial.matrix("the gradient of the heads", words, width),
        trial.matrix("the gradient of the distances", words, Pairs.DISTANCES));
  }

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
    Weights weights = new Weights(trial, 2 / (float) Math.sqrt(in + hidden), shapes);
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
