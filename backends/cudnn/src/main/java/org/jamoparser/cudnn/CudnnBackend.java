package org.jamoparser.cudnn;

import static org.jamoparser.cudnn.Command.addingTo;
import static org.jamoparser.cudnn.Reductions.Factor.alongRows;
import static org.jamoparser.cudnn.Reductions.Factor.downColumns;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import org.jamoparser.core.ops.Activation;
import org.jamoparser.core.ops.Lstm;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.train.backend.Adam;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.DropoutMask;
import org.jamoparser.train.backend.Targets;
import org.jspecify.annotations.Nullable;

/**
 * The operations on an NVIDIA card, where every matrix stays. They are only recorded until a read,
 * a write or a release. Scratch space starts as zeros, so a forward operation can add into its
 * result with the same command that a gradient uses.
 */
final class CudnnBackend implements Backend {
  private final Device device;
  private Program program = new Program();

  /** {@link #close} closes the device. */
  CudnnBackend(Device device) {
    this.device = device;
  }

  @Override
  public Optional<Backend> recorder() {
    return Optional.of(new CudnnBackend(device));
  }

  @Override
  public Matrix allocate(int rows, int columns) {
    return new DeviceMatrix(device.allocate(DeviceMatrix.bytes(rows, columns)), rows, columns);
  }

  @Override
  public Matrix zeros(int rows, int columns) {
    return program.zeros(rows, columns);
  }

  @Override
  public Matrix view(Matrix whole, int offset, int rows, int columns) {
    return ((DeviceMatrix) whole).view(offset, rows, columns);
  }

  @Override
  public Matrix constant(int rows, int columns, float[] values) {
    return program.upload(rows, columns, values);
  }

  @Override
  public void write(float[] values, Matrix target) {
    Matrix source = constant(target.rows(), target.columns(), values);
    program.add(new Command(Operation.COPY, target.size(), 1).writes(target).reads(source));
    program.submitTo(device);
  }

  @Override
  public float[] read(Matrix x) {
    Supplier<float[]> values = readLater(x);
    program.submitTo(device);
    return values.get();
  }

  @Override
  public Supplier<float[]> readLater(Matrix x) {
    Submission.Result result = new Submission.Result((DeviceMatrix) x);
    program.seal(result);
    return result;
  }

  @Override
  public Matrix affine(Matrix x, Matrix weights, Matrix bias) {
    Matrix y = zeros(x.rows(), weights.columns());
    reductions().addProduct(alongRows(x), downColumns(weights), x.columns(), bias, y);
    return y;
  }

  @Override
  public void affineBackward(
      Matrix x, Matrix weights, Matrix dY, @Nullable Matrix dX, Matrix dWeights, Matrix dBias) {
    reductions().addProduct(downColumns(x), downColumns(dY), x.rows(), null, dWeights);
    reductions().addRows(dY, dBias);
    // Last, so that what goes on from dX can be fused with it.
    if (dX != null) {
      reductions().addProduct(alongRows(dY), alongRows(weights), dY.columns(), null, dX);
    }
  }

  @Override
  public Matrix gather(Matrix table, Rows rows) {
    requireRows(table, rows.indices());
    Matrix y = zeros(rows.count(), table.columns());
    long indices = program.upload(rows.indices());
    program.add(addingTo(y, Operation.GATHER).reads(table).uploaded(indices).with(rows.terms()));
    return y;
  }

  /** A kernel checks no bounds, and would read another matrix in silence. */
  private static void requireRows(Matrix table, int[] indices) {
    for (int index : indices) {
      if (index < Rows.NONE || index >= table.rows()) {
        throw new IndexOutOfBoundsException(index);
      }
    }
  }

  @Override
  public void gatherBackward(Rows rows, Matrix dY, Matrix dTable) {
    reductions().scatter(ScatterIndex.of(rows, dTable.rows()), dY, dTable);
  }

  @Override
  public Matrix concat(Matrix left, Matrix right) {
    Matrix y = zeros(left.rows(), left.columns() + right.columns());
    program.add(addingTo(y, Operation.CONCAT).reads(left).reads(right).with(left.columns()));
    return y;
  }

  @Override
  public void addColumns(Matrix source, int first, Matrix target) {
    Command command = addingTo(target, Operation.ADD_BLOCK);
    if (source.columns() == target.columns()) {
      command.readsByTile(source);
    } else {
      command.reads(view(source, first, 1, source.size() - first));
    }
    program.add(command.with(source.columns()));
  }

  @Override
  public Matrix add(Matrix a, Matrix b) {
    Matrix y = zeros(a.rows(), a.columns());
    addColumns(b, 0, y);
    addColumns(a, 0, y);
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
    program.add(addingTo(target, Operation.MULTIPLY).readsByTile(a).readsByTile(b));
  }

  @Override
  public void addMasked(Matrix x, DropoutMask mask, Matrix target) {
    int[] maskRows = mask.maskRows();
    program.add(
        addingTo(target, Operation.DROPOUT)
            .readsByTile(x)
            .withFlag(maskRows != null)
            .uploaded(maskRows == null ? 0 : program.upload(maskRows))
            .with(mask.seed())
            .with(mask.threshold())
            .withFloat(mask.scale()));
  }

  @Override
  public Matrix activate(Matrix x, Activation function) {
    Matrix y = zeros(x.rows(), x.columns());
    program.add(addingTo(y, Operation.ACTIVATE).readsByTile(x).withFloat(leak(function)));
    return y;
  }

  @Override
  public void activateBackward(Matrix y, Activation function, Matrix dY, Matrix dX) {
    program.add(
        addingTo(dX, Operation.ACTIVATE_BACKWARD)
            .readsByTile(y)
            .readsByTile(dY)
            .withFloat(leak(function)));
  }

  private static float leak(Activation function) {
    return switch (function) {
      case TANH -> 0;
      case LEAKY_RELU -> Activation.LEAK;
    };
  }

  @Override
  public boolean lstmTakesGates() {
    return false;
  }

  @Override
  public LstmPass lstmForTraining(Matrix inputs, int[] rows, Lstm layer, Sequences sequences) {
    return new CudnnLstm(this, program, device.cudnn(), inputs, rows, layer, sequences);
  }

  @Override
  public Matrix pairScores(Matrix dependents, Matrix heads, Matrix distances, Sequences sentences) {
    PairLayout layout = PairLayout.upload(sentences, program);
    Matrix scores = zeros(layout.size(), 1);
    program.add(
        layout.describe(
            new Command(Operation.PAIR_SCORES, heads.rows(), heads.columns())
                .writes(scores)
                .reads(dependents)
                .reads(heads)
                .reads(distances)));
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
    Command command =
        new Command(Operation.PAIR_SCORES_BACKWARD, heads.rows(), heads.columns())
            .writes(dDependents)
            .writes(dHeads)
            .writes(dDistances)
            .reads(dependents)
            .reads(heads)
            .reads(dScores);
    program.add(PairLayout.upload(sentences, program).describe(command));
  }

  @Override
  public void softmaxLoss(
      Matrix scores, Sequences groups, Targets targets, float weight, Matrix dScores, Matrix loss) {
    int[] starts = new int[groups.count() + 1];
    Arrays.setAll(starts, groups::start);
    Matrix losses = zeros(groups.count(), 1);
    long wanted =
        targets instanceof Targets.Classes classes
            ? program.upload(classes.places())
            : program.upload(1, scores.size(), targets.shares(groups)).address();
    program.add(
        new Command(Operation.SOFTMAX_LOSS, groups.count(), 1)
            .writes(dScores)
            .writes(losses)
            .reads(scores)
            .uploaded(program.upload(starts))
            .withFlag(targets instanceof Targets.Classes)
            .uploaded(wanted)
            .uploaded(wanted)
            .withFloat(weight));
    reductions().addAll(losses, false, loss);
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
    reductions().addAll(gradient, true, squaredNorm);
    program.add(
        new Command(Operation.ADAM, weights.size(), 1)
            .writes(weights)
            .writes(gradient)
            .writes(mean)
            .writes(variance)
            .writes(average)
            .writes(norm)
            .reads(squaredNorm)
            .withFloat(step.rate())
            .withFloat(step.beta1())
            .withFloat(step.beta2())
            .withFloat(step.keep())
            .withFloat(step.clip())
            .withFloat(step.averaging())
            .withFloat(Adam.EPSILON));
  }

  @Override
  public void release() {
    Program finished = program;
    program = new Program();
    finished.submitTo(device);
  }

  @Override
  public void close() {
    device.close();
  }

  private Reductions reductions() {
    return new Reductions(program);
  }
}
