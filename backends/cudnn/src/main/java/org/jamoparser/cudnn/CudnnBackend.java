package org.jamoparser.cudnn;

import static org.jamoparser.cudnn.DeviceMatrix.at;
import static org.jamoparser.cudnn.Kernel.bits;
import static org.jamoparser.cudnn.Kernel.flag;

import java.util.Arrays;
import org.jamoparser.core.ops.Activation;
import org.jamoparser.core.ops.Lstm;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Pairs;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.train.backend.Adam;
import org.jamoparser.train.backend.Backend;
import org.jspecify.annotations.Nullable;

/**
 * The operations on an NVIDIA card, where every matrix stays. Scratch space starts as zeros, so a
 * forward operation can add into its result with the same kernel that a gradient uses.
 */
final class CudnnBackend implements Backend {
  /** How many threads share a softmax group, or a word's heads: one warp. */
  private static final int LANES = 32;

  /** The most values that one thread adds up in a sum over rows. */
  private static final int FOLD = 64;

  private final Driver driver;
  private final DeviceMemory memory;
  private final Cublas cublas;
  private final Cudnn cudnn;

  /** Takes over the driver, which {@link #close} closes. */
  CudnnBackend(Driver driver) {
    this.driver = driver;
    memory = new DeviceMemory(driver);
    cublas = new Cublas(driver);
    cudnn = new Cudnn(driver, memory);
  }

  @Override
  public Matrix allocate(int rows, int columns) {
    long address = driver.allocateForGood(DeviceMatrix.bytes(rows, columns));
    return new DeviceMatrix(address, rows, columns);
  }

  @Override
  public Matrix zeros(int rows, int columns) {
    return memory.zeros(rows, columns);
  }

  @Override
  public Matrix view(Matrix whole, int offset, int rows, int columns) {
    return ((DeviceMatrix) whole).view(offset, rows, columns);
  }

  @Override
  public Matrix constant(int rows, int columns, float[] values) {
    Matrix x = zeros(rows, columns);
    write(values, x);
    return x;
  }

  @Override
  public void write(float[] values, Matrix target) {
    memory.write(values, (DeviceMatrix) target);
  }

  @Override
  public float[] read(Matrix x) {
    return memory.read((DeviceMatrix) x);
  }

  @Override
  public Matrix affine(Matrix x, Matrix weights, Matrix bias) {
    Matrix y = zeros(x.rows(), weights.columns());
    driver.launch(Kernel.ADD_BLOCK, y.size(), y.columns(), at(bias), 0, at(y), y.columns());
    cublas.addProduct(x, false, weights, false, y);
    return y;
  }

  @Override
  public void affineBackward(
      Matrix x, Matrix weights, Matrix dY, @Nullable Matrix dX, Matrix dWeights, Matrix dBias) {
    if (dX != null) {
      cublas.addProduct(dY, false, weights, true, dX);
    }
    cublas.addProduct(x, true, dY, false, dWeights);
    addRowSums(dY, false, dBias);
  }

  @Override
  public Matrix gather(Matrix table, Rows rows) {
    // A kernel checks no bounds, and would read another matrix in silence.
    for (int index : rows.indices()) {
      if (index < Rows.NONE || index >= table.rows()) {
        throw new IndexOutOfBoundsException(index);
      }
    }
    Matrix y = zeros(rows.count(), table.columns());
    long indices = memory.upload(rows.indices());
    driver.launch(Kernel.GATHER, y.size(), y.columns(), rows.terms(), indices, at(table), at(y));
    return y;
  }

  @Override
  public void gatherBackward(Rows rows, Matrix dY, Matrix dTable) {
    ScatterIndex uses = ScatterIndex.of(rows, dTable.rows());
    if (uses.tableRows().length > 0) {
      driver.launch(
          Kernel.SCATTER,
          uses.tableRows().length * dY.columns(),
          dY.columns(),
          memory.upload(uses.tableRows()),
          memory.upload(uses.starts()),
          memory.upload(uses.users()),
          at(dY),
          at(dTable));
    }
  }

  @Override
  public Matrix concat(Matrix left, Matrix right) {
    Matrix y = zeros(left.rows(), left.columns() + right.columns());
    addColumns(left, 0, y, 0, left.columns());
    addColumns(right, 0, y, left.columns(), right.columns());
    return y;
  }

  @Override
  public void addColumns(Matrix source, int first, Matrix target) {
    addColumns(source, first, target, 0, target.columns());
  }

  private void addColumns(Matrix source, int from, Matrix target, int to, int width) {
    driver.launch(
        Kernel.ADD_BLOCK,
        target.rows() * width,
        width,
        at(source) + (long) from * Float.BYTES,
        source.columns(),
        at(target) + (long) to * Float.BYTES,
        target.columns());
  }

  @Override
  public Matrix add(Matrix a, Matrix b) {
    Matrix y = zeros(a.rows(), a.columns());
    addColumns(a, 0, y);
    addColumns(b, 0, y);
    return y;
  }

  @Override
  public Matrix multiply(Matrix a, Matrix b) {
    Matrix y = zeros(a.rows(), a.columns());
    addProduct(a, b, y);
    return y;
  }

  @Override
  public void addProduct(Matrix a, Matrix b, Matrix target) {
    driver.launch(Kernel.ADD_PRODUCT, target.size(), at(a), at(b), at(target));
  }

  @Override
  public Matrix activate(Matrix x, Activation function) {
    Matrix y = zeros(x.rows(), x.columns());
    driver.launch(Kernel.ACTIVATE, x.size(), leaky(function), bits(Activation.LEAK), at(x), at(y));
    return y;
  }

  @Override
  public void activateBackward(Matrix y, Activation function, Matrix dY, Matrix dX) {
    long leak = bits(Activation.LEAK);
    driver.launch(Kernel.ACTIVATE_BACKWARD, y.size(), leaky(function), leak, at(y), at(dY), at(dX));
  }

  private static long leaky(Activation function) {
    return switch (function) {
      case TANH -> flag(false);
      case LEAKY_RELU -> flag(true);
    };
  }

  @Override
  public boolean lstmTakesGates() {
    return false;
  }

  @Override
  public LstmPass lstmForTraining(Matrix inputs, int[] rows, Lstm layer, Sequences sequences) {
    Cudnn.Shape shape = cudnn.shape(inputs.columns(), layer.hidden());
    // Laying the weights out for cuDNN takes one launch, so no second copy has to be kept in step.
    long weights = memory.scratch(shape.weightBytes());
    moveWeights(shape, layer, weights, false);
    Packing packing = Packing.of(sequences);
    Rows inputRows = Rows.of(packing.pack(rows));
    Matrix x = gather(inputs, inputRows);
    Matrix y = zeros(x.rows(), 2 * layer.hidden());
    Cudnn.Run run = cudnn.forward(shape, packing.lengths(), weights, x, y);
    Matrix output = gather(y, Rows.of(packing.packedRows()));
    return new LstmPass() {
      @Override
      public Matrix output() {
        return output;
      }

      @Override
      public void backward(Matrix dOutput, Matrix dInputs, Lstm dLayer) {
        Matrix dX = zeros(x.rows(), x.columns());
        long dWeights = memory.scratch(shape.weightBytes());
        cudnn.backward(run, gather(dOutput, Rows.of(packing.positions())), dX, dWeights);
        gatherBackward(inputRows, dX, dInputs);
        moveWeights(shape, dLayer, dWeights, true);
      }
    };
  }

  private void moveWeights(Cudnn.Shape shape, Lstm layer, long space, boolean back) {
    driver.launch(
        Kernel.MOVE_LSTM_WEIGHTS,
        (shape.inputs() + 1 + shape.hidden()) * 8 * shape.hidden(),
        flag(back),
        shape.inputs(),
        shape.hidden(),
        shape.offsets(),
        space,
        at(layer.input()),
        at(layer.bias()),
        at(layer.forward()),
        at(layer.backward()));
  }

  @Override
  public Matrix pairScores(Matrix dependents, Matrix heads, Matrix distances, Sequences sentences) {
    PairLayout layout = PairLayout.upload(sentences, memory);
    Matrix scores = zeros(layout.size(), 1);
    driver.launch(
        Kernel.PAIR_SCORES,
        sentences.rows() * LANES,
        LANES,
        heads.columns(),
        Pairs.DISTANCES,
        layout.sentences(),
        layout.distanceOf(),
        at(dependents),
        at(heads),
        at(distances),
        at(scores));
    return scores;
  }

  @Override
  public void pairScoresBackward(
      Matrix dependents,
      Matrix heads,
      Sequences sentences,
      Matrix dScores,
      Matrix dDependents,
      Matrix dHeads,
      Matrix dDistances) {
    PairLayout layout = PairLayout.upload(sentences, memory);
    driver.launch(
        Kernel.PAIR_SCORES_BACKWARD,
        sentences.rows() * (heads.columns() + Pairs.DISTANCES),
        heads.columns(),
        Pairs.DISTANCES,
        layout.sentences(),
        layout.distanceOf(),
        at(dependents),
        at(heads),
        at(dScores),
        at(dDependents),
        at(dHeads),
        at(dDistances));
  }

  @Override
  public void softmaxLoss(
      Matrix scores, Sequences groups, Matrix targets, Matrix dScores, Matrix loss) {
    int[] groupStarts = new int[groups.count() + 1];
    Arrays.setAll(groupStarts, groups::start);
    long starts = memory.upload(groupStarts);
    int threads = groups.count() * LANES;
    long shares = at(zeros(threads, 3));
    Matrix losses = zeros(threads, 1);
    driver.launch(Kernel.SOFTMAX_SHARES, threads, LANES, starts, at(scores), at(targets), shares);
    driver.launch(
        Kernel.SOFTMAX_LOSS,
        threads,
        LANES,
        starts,
        at(scores),
        at(targets),
        shares,
        at(dScores),
        at(losses));
    addRowSums(losses, false, loss);
  }

  @Override
  public void adam(
      Adam step,
      Matrix weights,
      Matrix gradient,
      Matrix mean,
      Matrix variance,
      Matrix average,
      Matrix norm) {
    Matrix squaredNorm = zeros(1, 1);
    addRowSums(reshape(gradient, gradient.size(), 1), true, squaredNorm);
    driver.launch(
        Kernel.ADAM,
        weights.size(),
        bits(step.rate()),
        bits(step.beta1()),
        bits(step.beta2()),
        bits(step.keep()),
        bits(step.clip()),
        bits(step.averaging()),
        bits(Adam.EPSILON),
        at(squaredNorm),
        at(weights),
        at(gradient),
        at(mean),
        at(variance),
        at(average),
        at(norm));
  }

  /** Adds the sum of x's rows, or of their squares, to the one row of {@code target}. */
  private void addRowSums(Matrix x, boolean squares, Matrix target) {
    boolean last = x.rows() <= FOLD;
    Matrix sums = last ? target : zeros((x.rows() - 1) / FOLD + 1, x.columns());
    driver.launch(Kernel.FOLD, sums.size(), x.size(), flag(squares), at(x), at(sums));
    if (!last) {
      addRowSums(sums, false, target);
    }
  }

  @Override
  public void release() {
    memory.release();
  }

  @Override
  public void close() {
    driver.close();
  }
}
