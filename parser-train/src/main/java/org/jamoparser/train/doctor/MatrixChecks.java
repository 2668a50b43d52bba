package org.jamoparser.train.doctor;

import java.util.Arrays;
import org.jamoparser.core.ops.Activation;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.DropoutMask;

/** Storage, and the operations that have no weights. */
final class MatrixChecks {
  private MatrixChecks() {}

  static void storage(Trial trial) {
    Backend backend = trial.backend;
    int rows = trial.size();
    int columns = trial.size();
    Matrix kept = trial.watch("allocate", backend.allocate(rows + 2, columns));
    float[] host = trial.values(rows * columns + 5, 1);
    Matrix constant = trial.watch("constant", backend.constant(rows, columns, host));
    // Both directions must copy.
    Arrays.fill(host, 0);
    Arrays.fill(backend.read(constant), 0);
    trial.watch("reshape", backend.reshape(constant, 1, rows * columns));
    trial.look();

    Matrix middle = backend.view(kept, columns, rows, columns);
    Matrix inner = backend.view(middle, rows * columns - rows, rows, 1);
    backend.write(trial.values(middle.size(), 1), middle);
    backend.write(trial.values(inner.size(), 1), inner);
    trial.watch("a view of a view", inner);
    trial.watch("a matrix written through views", kept);
    trial.release();

    trial.stage("after release");
    for (int round = 0; round < 2; round++) {
      trial.watch("zeros", backend.zeros(rows, columns));
      trial.matrix("constant", rows * (1 + 3 * round), columns);
      trial.watch("an allocated matrix", kept);
      trial.release();
    }
  }

  static void arithmetic(Trial trial) {
    Backend backend = trial.backend;
    int rows = trial.size();
    int columns = trial.size();
    Matrix a = trial.matrix("a", rows, columns);
    Matrix b = trial.matrix("b", rows, columns);
    trial.watch("the sum", backend.add(a, b));
    trial.watch("the product", backend.multiply(a, b));
    trial.watch("the square", backend.multiply(a, a));
    backend.addProduct(a, b, trial.matrix("addProduct's target", rows, columns));
  }

  static void concat(Trial trial) {
    Backend backend = trial.backend;
    int rows = trial.size();
    Matrix left = trial.matrix("left", rows, trial.size());
    Matrix right = trial.matrix("right", rows, trial.size());
    Matrix both = trial.watch("the result", backend.concat(left, right));
    backend.addColumns(both, 0, trial.matrix("addColumns' left", rows, left.columns()));
    backend.addColumns(
        both, left.columns(), trial.matrix("addColumns' right", rows, right.columns()));
    backend.addColumns(both, 0, trial.matrix("addColumns' whole", rows, both.columns()));
  }

  static void dropout(Trial trial) {
    Sequences groups = trial.sequences(Integer.MAX_VALUE, 3);
    Matrix x = trial.matrix("x", groups.rows(), trial.size());
    for (int[] maskRows : new int[][] {null, groups.owners()}) {
      trial.backend.addMasked(
          x,
          new DropoutMask(trial.random.nextInt(), 0.33f, maskRows),
          trial.matrix("addMasked's target", x.rows(), x.columns()));
    }
  }

  static void activate(Trial trial) {
    Backend backend = trial.backend;
    int rows = trial.size();
    int columns = trial.size();
    for (Activation function : Activation.values()) {
      // A tanh built from exp overflows in the widest range.
      for (float range : new float[] {0.05f, 4, 200}) {
        Matrix x = trial.matrix("x", rows, columns, trial.values(rows * columns, range));
        Matrix y = trial.watch(function.name(), backend.activate(x, function));
        Matrix dX = trial.matrix("the gradient of " + function, rows, columns);
        backend.activateBackward(y, function, trial.matrix("dY", rows, columns), dX);
      }
    }
  }
}
