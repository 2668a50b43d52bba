package org.jamoparser.train.doctor;

import java.util.Arrays;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Pairs;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.doctor.TrainableWeights.Shape;

/** The feed-forward layers, each with its gradients. */
final class LayerChecks {
  /** Long enough for every class of {@link Pairs#distance}. */
  private static final int LONG_SENTENCE = 37;

  private LayerChecks() {}

  static void gather(Trial trial) {
    int rows = trial.size();
    int columns = trial.size();
    TrainableWeights table = new TrainableWeights(trial, 1, new Shape("the table", rows, columns));
    table.exercise(() -> gather(trial, table.value(0), table.gradient(0), 3));
    gather(
        trial,
        trial.matrix("a scratch table", rows, columns),
        trial.matrix("the gradient of a scratch table", rows, columns),
        1);
    // A frequent letter's gradient is a long sum, which a back end may take in parts.
    gather(
        trial,
        trial.matrix("a table of two rows", 2, columns),
        trial.matrix("the gradient of a table of two rows", 2, columns),
        5);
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
    TrainableWeights layer =
        new TrainableWeights(
            trial, 1, new Shape("the weights", in, out), new Shape("the bias", 1, out));
    layer.exercise(
        () -> {
          for (int rows : new int[] {1, trial.size(), 5 * trial.size()}) {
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
}
