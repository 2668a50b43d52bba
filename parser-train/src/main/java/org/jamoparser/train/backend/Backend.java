package org.jamoparser.train.backend;

import java.util.Optional;
import java.util.function.Supplier;
import org.jamoparser.core.ops.Activation;
import org.jamoparser.core.ops.Lstm;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Ops;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.ops.Sequences;
import org.jspecify.annotations.Nullable;

/**
 * The forward operations, their gradients, the loss and the optimiser's step. A name that starts
 * with {@code d} is the gradient of the loss for that matrix. Gradients are always added to what
 * their matrix already holds. The same calls give the same bits on every run.
 */
public interface Backend extends Ops, AutoCloseable {
  /** A zeroed matrix that lives until {@link #close}. */
  Matrix allocate(int rows, int columns);

  /** A zeroed scratch matrix. */
  Matrix zeros(int rows, int columns);

  /** A matrix over the values of {@code whole} from {@code offset} on, sharing their storage. */
  Matrix view(Matrix whole, int offset, int rows, int columns);

  @Override
  default Matrix reshape(Matrix x, int rows, int columns) {
    return view(x, 0, rows, columns);
  }

  /**
   * Overwrites a matrix from the host. Weights are views of one allocated matrix, and change only
   * through this and {@link #adam}: a back end that keeps them in a second layout renews it then.
   */
  void write(float[] values, Matrix target);

  /** {@link #read} without the wait. Ask for the values only after {@link #release}. */
  default Supplier<float[]> readLater(Matrix x) {
    float[] values = read(x);
    return () -> values;
  }

  /**
   * Another back end over the same allocated matrices, if this one can put work together without
   * running it. Any thread may fill it, but not {@link #read}, {@link #write} or allocate; its work
   * runs at its {@link #release}, which is for this back end's thread to call.
   */
  default Optional<Backend> recorder() {
    return Optional.empty();
  }

  /** The gradients of {@link #affine}; {@code dX} is null where x is a constant. */
  void affineBackward(
      Matrix x, Matrix weights, Matrix dY, @Nullable Matrix dX, Matrix dWeights, Matrix dBias);

  void gatherBackward(Rows rows, Matrix dY, Matrix dTable);

  /** Adds to {@code target} as many columns of {@code source} as it has, from {@code first} on. */
  void addColumns(Matrix source, int first, Matrix target);

  /** The gradient of {@link #activate}, from its output y. */
  void activateBackward(Matrix y, Activation function, Matrix dY, Matrix dX);

  /** Adds the element-wise product of a and b to {@code target}. */
  void addProduct(Matrix a, Matrix b, Matrix target);

  /** Adds x under a mask to {@code target}. That is dropout, and its gradient too. */
  default void addMasked(Matrix x, DropoutMask mask, Matrix target) {
    float[] factors = new float[x.size()];
    for (int row = 0; row < x.rows(); row++) {
      mask.fill(row, x.columns(), factors, row * x.columns());
    }
    addProduct(x, constant(x.rows(), x.columns(), factors), target);
  }

  @Override
  default Matrix lstm(Matrix inputs, int[] rows, Lstm layer, Sequences sequences) {
    return lstmForTraining(inputs, rows, layer, sequences).output();
  }

  /** {@link #lstm}, keeping what its gradient needs until {@link #release}. */
  LstmPass lstmForTraining(Matrix inputs, int[] rows, Lstm layer, Sequences sequences);

  void pairScoresBackward(
      Matrix dependents,
      Matrix heads,
      Sequences sentences,
      Matrix dScores,
      Matrix dDependents,
      Matrix dHeads,
      Matrix dDistances);

  /**
   * Cross-entropy of a softmax over each group of consecutive scores. For a group with
   * probabilities p and targets t, the loss is {@code -weight·Σ t·log p} and the gradient {@code
   * weight·(p·Σt - t)}.
   *
   * @param groups splits the values of {@code scores}, taken in row-major order
   * @param loss [1 × 1], to which the sum over groups is added
   */
  void softmaxLoss(
      Matrix scores, Sequences groups, Targets targets, float weight, Matrix dScores, Matrix loss);

  /**
   * One step of {@link Adam} over five whole {@link #allocate}d matrices of one size, after which
   * the gradient is zero.
   *
   * @param norm [1 × 1], set to the Euclidean norm that the gradient had
   */
  void adam(
      Adam step,
      Matrix weights,
      Matrix gradient,
      Matrix mean,
      Matrix variance,
      Matrix average,
      Matrix norm);

  @Override
  void close();

  /** One run of an LSTM layer, whose gradient can be taken once. */
  interface LstmPass {
    Matrix output();

    /**
     * Adds the gradients. A back end whose {@link Ops#lstmTakesGates} leaves those of {@link
     * Lstm#input} and {@link Lstm#bias} alone.
     */
    void backward(Matrix dOutput, Matrix dInputs, Lstm dLayer);
  }
}
