package org.jamoparser.train.cpu;

import static org.jamoparser.internal.cpu.CpuMatrix.cpu;

import java.util.List;
import org.jamoparser.core.ops.Activation;
import org.jamoparser.core.ops.Lstm;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Pairs;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.CpuOps;
import org.jamoparser.internal.cpu.Kernels;
import org.jamoparser.internal.cpu.LstmDirection;
import org.jamoparser.internal.cpu.Packed;
import org.jamoparser.internal.cpu.Transposition;
import org.jamoparser.internal.cpu.Workers;
import org.jamoparser.train.backend.Adam;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.DropoutMask;
import org.jamoparser.train.backend.Targets;
import org.jspecify.annotations.Nullable;

/** The {@code cpu} back end. Its results are the same on any number of threads. */
public final class CpuBackend extends CpuOps implements Backend {
  /** Neighbouring rows share cache lines, so a worker owns several together. */
  private static final int ROWS_OWNED = 4;

  private final ThreadPool pool;

  /** Room for one transient right-hand matrix for each LSTM direction. */
  private final List<Packed> operands;

  public CpuBackend(int threads) {
    this(Kernels.fastest(), new ThreadPool(threads));
  }

  private CpuBackend(Kernels kernels, ThreadPool pool) {
    super(kernels, pool, Integer.MAX_VALUE);
    this.pool = pool;
    operands = List.of(new Packed(kernels), new Packed(kernels));
  }

  /** Plain loops on one thread: the answer that every back end is checked against. */
  public static CpuBackend plain() {
    return new CpuBackend(Kernels.plain(), new ThreadPool(1));
  }

  @Override
  public Matrix allocate(int rows, int columns) {
    return new CpuMatrix(new float[Math.multiplyExact(rows, columns)], 0, rows, columns);
  }

  @Override
  public CpuMatrix zeros(int rows, int columns) {
    CpuMatrix y = scratch(rows, columns);
    overRows(y, (from, to) -> y.rows(from, to - from).clear());
    return y;
  }

  @Override
  public Matrix view(Matrix whole, int offset, int rows, int columns) {
    return new CpuMatrix(cpu(whole).data, cpu(whole).offset + offset, rows, columns);
  }

  @Override
  public void write(float[] values, Matrix target) {
    System.arraycopy(values, 0, cpu(target).data, cpu(target).offset, target.size());
    weightsChanged();
  }

  @Override
  public void affineBackward(
      Matrix x, Matrix weights, Matrix dY, @Nullable Matrix dX, Matrix dWeights, Matrix dBias) {
    CpuMatrix gradient = cpu(dY);
    if (dX != null) {
      packed(weights, true, workers()).multiply(gradient, null, cpu(dX), workers());
    }
    CpuMatrix transposed = scratch(x.columns(), x.rows());
    overRows(transposed, (from, to) -> transpose(cpu(x), from, to, transposed));
    operands
        .get(0)
        .pack(gradient, false, workers())
        .multiply(transposed, null, cpu(dWeights), workers());
    overColumns(
        gradient,
        (from, to) -> {
          for (int row = 0; row < gradient.rows(); row++) {
            kernels()
                .add(
                    gradient.data,
                    gradient.at(row) + from,
                    cpu(dBias).data,
                    cpu(dBias).offset + from,
                    to - from);
          }
        });
  }

  /** Fills some rows of {@code transposed} from those columns of a, and returns it. */
  static CpuMatrix transpose(CpuMatrix a, int from, int to, CpuMatrix transposed) {
    Transposition.copy(
        a.data,
        a.offset + from,
        a.columns(),
        a.rows(),
        to - from,
        transposed.data,
        transposed.at(from),
        a.rows());
    return transposed;
  }

  /** Sums over rows are shared out by column, which keeps their order. */
  private void overColumns(Matrix matrix, Workers.Range task) {
    int lanes = kernels().lanes();
    int columns = matrix.columns();
    (columns < 256 ? Workers.CALLER : workers())
        .split(
            (columns + lanes - 1) / lanes,
            (from, to) -> task.run(from * lanes, Math.min(columns, to * lanes)));
  }

  @Override
  public void gatherBackward(Rows rows, Matrix dY, Matrix dTable) {
    CpuMatrix gradient = cpu(dY);
    CpuMatrix table = cpu(dTable);
    int[] indices = rows.indices();
    // Each row of the table has one owner, which keeps the order of its sum.
    Workers workers = workersFor((long) indices.length * table.columns());
    int owners = workers.count();
    workers.run(
        owners,
        owner -> {
          for (int i = 0; i < indices.length; i++) {
            if (indices[i] != Rows.NONE && indices[i] / ROWS_OWNED % owners == owner) {
              int source = gradient.at(i / rows.terms());
              kernels()
                  .add(gradient.data, source, table.data, table.at(indices[i]), table.columns());
            }
          }
        });
  }

  @Override
  public void addColumns(Matrix source, int first, Matrix target) {
    CpuMatrix x = cpu(source);
    CpuMatrix y = cpu(target);
    overRows(
        y,
        (from, to) -> {
          if (x.columns() == y.columns()) {
            kernels().add(x.data, x.at(from), y.data, y.at(from), y.at(to) - y.at(from));
            return;
          }
          for (int row = from; row < to; row++) {
            kernels().add(x.data, x.at(row) + first, y.data, y.at(row), y.columns());
          }
        });
  }

  @Override
  public void activateBackward(Matrix y, Activation function, Matrix dY, Matrix dX) {
    CpuMatrix d = scratch(y.rows(), y.columns());
    overRows(
        d,
        (from, to) -> {
          int at = d.at(from);
          int n = d.at(to) - at;
          System.arraycopy(cpu(dY).data, cpu(dY).at(from), d.data, at, n);
          switch (function) {
            case TANH ->
                kernels().squashBackward(cpu(y).data, cpu(y).at(from), d.data, at, n, Kernels.TANH);
            case LEAKY_RELU -> kernels().leak(cpu(y).data, cpu(y).at(from), d.data, at, n);
          }
          kernels().add(d.data, at, cpu(dX).data, cpu(dX).at(from), n);
        });
  }

  @Override
  public void addProduct(Matrix a, Matrix b, Matrix target) {
    CpuMatrix y = cpu(target);
    overRows(
        y,
        (from, to) ->
            kernels()
                .addProduct(
                    cpu(a).data,
                    cpu(a).at(from),
                    cpu(b).data,
                    cpu(b).at(from),
                    y.data,
                    y.at(from),
                    y.at(to) - y.at(from)));
  }

  @Override
  public void addMasked(Matrix x, DropoutMask mask, Matrix target) {
    CpuMatrix y = cpu(target);
    overRows(
        y,
        (from, to) -> {
          float[] factors = new float[y.columns()];
          for (int row = from; row < to; row++) {
            if (row == from || mask.maskRow(row) != mask.maskRow(row - 1)) {
              mask.fill(row, factors.length, factors, 0);
            }
            kernels()
                .addProduct(
                    cpu(x).data, cpu(x).at(row), factors, 0, y.data, y.at(row), factors.length);
          }
        });
  }

  @Override
  public LstmPass lstmForTraining(Matrix inputs, int[] rows, Lstm layer, Sequences sequences) {
    CpuMatrix output = scratch(sequences.rows(), 2 * layer.hidden());
    List<LstmDirection> directions = runLstm(inputs, rows, layer, sequences, true, output);
    return new CpuLstmPass(this, layer, rows, directions, operands, output);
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
    int[] starts = Pairs.starts(sentences);
    CpuMatrix all = cpu(dScores);
    CpuMatrix biases = cpu(dDistances);
    Packed operand = operands.get(0);
    for (int s = 0; s < sentences.count(); s++) {
      int first = sentences.start(s);
      int n = sentences.length(s);
      CpuMatrix block = new CpuMatrix(all.data, all.offset + starts[s], n, n);
      for (int d = 0; d < n; d++) {
        for (int h = 0; h < n; h++) {
          biases.data[biases.at(first + d) + Pairs.distance(d, h)] += block.data[block.at(d) + h];
        }
      }
      operand.pack(cpu(heads).rows(first, n), false, Workers.CALLER);
      operand.addProduct(block, cpu(dDependents).rows(first, n));
      operand.pack(cpu(dependents).rows(first, n), false, Workers.CALLER);
      operand.addProduct(transpose(block, 0, n, scratch(n, n)), cpu(dHeads).rows(first, n));
    }
  }

  @Override
  public void softmaxLoss(
      Matrix scores, Sequences groups, Targets targets, float weight, Matrix dScores, Matrix loss) {
    CpuSoftmax softmax =
        new CpuSoftmax(
            kernels(),
            cpu(scores),
            groups,
            targets,
            weight,
            cpu(dScores),
            scratch(1, scores.size()));
    double[] losses = new double[groups.count()];
    workers()
        .split(
            groups.count(),
            (from, to) -> {
              for (int group = from; group < to; group++) {
                losses[group] = softmax.loss(group);
              }
            });
    double total = 0;
    for (double each : losses) {
      total += each;
    }
    cpu(loss).data[cpu(loss).offset] += (float) total;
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
    CpuAdam adam =
        new CpuAdam(this, cpu(weights), cpu(gradient), cpu(mean), cpu(variance), cpu(average));
    cpu(norm).data[cpu(norm).offset] = adam.step(step);
    weightsChanged();
  }

  @Override
  public void close() {
    pool.close();
  }
}
