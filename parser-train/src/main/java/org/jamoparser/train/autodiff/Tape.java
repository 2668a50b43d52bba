package org.jamoparser.train.autodiff;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jamoparser.core.ops.Activation;
import org.jamoparser.core.ops.Lstm;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Ops;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.DropoutMask;
import org.jspecify.annotations.Nullable;

/** Runs the forward operations on a back end and remembers how to send gradients back. */
public final class Tape implements Ops {
  private final Backend backend;
  private final IdentityHashMap<Matrix, Matrix> weightGradients;
  private final IdentityHashMap<Matrix, Matrix> gradients = new IdentityHashMap<>();
  private final Set<Matrix> constants = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<Runnable> steps = new ArrayList<>();
  private SplittableRandom masks = new SplittableRandom(0);

  public Tape(Backend backend) {
    this(backend, new IdentityHashMap<>());
  }

  private Tape(Backend backend, IdentityHashMap<Matrix, Matrix> weightGradients) {
    this.backend = backend;
    this.weightGradients = weightGradients;
  }

  /** An empty tape that watches the same weights, on a back end that shares them. */
  public Tape on(Backend other) {
    return new Tape(other, weightGradients);
  }

  /** Says where the gradient of a weight is to be added, from now on. */
  public void watch(Matrix weights, Matrix gradient) {
    weightGradients.put(weights, gradient);
  }

  /** Sets where dropout masks come from. */
  public void drawMasksFrom(SplittableRandom random) {
    masks = random;
  }

  /** The gradient of a matrix so far. A loss adds to that of its scores. */
  public Matrix gradient(Matrix x) {
    Matrix watched = weightGradients.get(x);
    return watched != null
        ? watched
        : gradients.computeIfAbsent(x, key -> backend.zeros(key.rows(), key.columns()));
  }

  /** Sends the gradients that losses have left back to the weights. */
  public void backward() {
    for (int i = steps.size() - 1; i >= 0; i--) {
      steps.get(i).run();
    }
    steps.clear();
  }

  /** Records how y's gradient goes back; nothing runs for a y that no loss depends on. */
  private Matrix recorded(Matrix y, Consumer<Matrix> back) {
    steps.add(
        () -> {
          Matrix dY = gradients.get(y);
          if (dY != null) {
            back.accept(dY);
          }
        });
    return y;
  }

  /** Hands on the gradient of x, unless x is a constant. */
  private void into(Matrix x, Consumer<Matrix> back) {
    if (!constants.contains(x)) {
      back.accept(gradient(x));
    }
  }

  @Override
  public Matrix constant(int rows, int columns, float[] values) {
    Matrix y = backend.constant(rows, columns, values);
    constants.add(y);
    return y;
  }

  @Override
  public float[] read(Matrix x) {
    return backend.read(x);
  }

  @Override
  public Matrix reshape(Matrix x, int rows, int columns) {
    Matrix y = backend.reshape(x, rows, columns);
    // The gradients share their storage as the values do, so nothing is left to send back.
    gradients.put(y, backend.reshape(gradient(x), rows, columns));
    return y;
  }

  @Override
  public Matrix affine(Matrix x, Matrix weights, Matrix bias) {
    return recorded(
        backend.affine(x, weights, bias),
        dY -> {
          Matrix dX = constants.contains(x) ? null : gradient(x);
          backend.affineBackward(x, weights, dY, dX, gradient(weights), gradient(bias));
        });
  }

  @Override
  public Matrix gather(Matrix table, Rows rows) {
    return recorded(
        backend.gather(table, rows), dY -> backend.gatherBackward(rows, dY, gradient(table)));
  }

  @Override
  public Matrix concat(Matrix left, Matrix right) {
    return recorded(
        backend.concat(left, right),
        dY -> {
          into(left, dX -> backend.addColumns(dY, 0, dX));
          into(right, dX -> backend.addColumns(dY, left.columns(), dX));
        });
  }

  @Override
  public Matrix activate(Matrix x, Activation function) {
    Matrix y = backend.activate(x, function);
    return recorded(y, dY -> backend.activateBackward(y, function, dY, gradient(x)));
  }

  @Override
  public Matrix add(Matrix a, Matrix b) {
    return recorded(
        backend.add(a, b),
        dY -> {
          into(a, dX -> backend.addColumns(dY, 0, dX));
          into(b, dX -> backend.addColumns(dY, 0, dX));
        });
  }

  @Override
  public Matrix multiply(Matrix a, Matrix b) {
    return recorded(
        backend.multiply(a, b),
        dY -> {
          into(a, dX -> backend.addProduct(dY, b, dX));
          into(b, dX -> backend.addProduct(dY, a, dX));
        });
  }

  @Override
  public Matrix dropout(Matrix x, float rate, @Nullable Sequences groups) {
    if (rate == 0) {
      return x;
    }
    DropoutMask mask =
        new DropoutMask(masks.nextInt(), rate, groups == null ? null : groups.owners());
    Matrix y = backend.zeros(x.rows(), x.columns());
    backend.addMasked(x, mask, y);
    if (constants.contains(x)) {
      constants.add(y);
      return y;
    }
    return recorded(y, dY -> backend.addMasked(dY, mask, gradient(x)));
  }

  @Override
  public boolean lstmTakesGates() {
    return backend.lstmTakesGates();
  }

  @Override
  public Matrix lstm(Matrix inputs, int[] rows, Lstm layer, Sequences sequences) {
    Backend.LstmPass pass = backend.lstmForTraining(inputs, rows, layer, sequences);
    return recorded(
        pass.output(),
        dY ->
            pass.backward(
                dY,
                gradient(inputs),
                new Lstm(
                    gradient(layer.input()),
                    gradient(layer.bias()),
                    gradient(layer.forward()),
                    gradient(layer.backward()))));
  }

  @Override
  public Matrix pairScores(Matrix dependents, Matrix heads, Matrix distances, Sequences sentences) {
    return recorded(
        backend.pairScores(dependents, heads, distances, sentences),
        dY ->
            backend.pairScoresBackward(
                dependents,
                heads,
                sentences,
                dY,
                gradient(dependents),
                gradient(heads),
                gradient(distances)));
  }

  @Override
  public void release() {
    steps.clear();
    gradients.clear();
    constants.clear();
    backend.release();
  }
}
