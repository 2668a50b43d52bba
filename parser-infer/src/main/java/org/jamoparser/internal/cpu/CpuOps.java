package org.jamoparser.internal.cpu;

import static org.jamoparser.internal.cpu.CpuMatrix.cpu;

import java.util.Arrays;
import java.util.List;
import org.jamoparser.core.ops.Activation;
import org.jamoparser.core.ops.Lstm;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Ops;
import org.jamoparser.core.ops.Pairs;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.ops.Sequences;

/** The forward operations on the CPU. Instances may share weights, but never scratch space. */
public class CpuOps implements Ops {
  private static final long DEFAULT_BYTES_KEPT = 24 << 20;

  /** Floats below which sharing out element-wise work costs more than it saves. */
  private static final int SMALL = 1 << 14;

  private final Kernels kernels;
  private final Workers workers;
  private final Arena arena;
  private final Packed sentenceHeads;
  private int weightsVersion;

  /** Operations that run on the calling thread. */
  public CpuOps(Kernels kernels) {
    this(kernels, DEFAULT_BYTES_KEPT);
  }

  /** The same; scratch space beyond {@code bytesKept} is given back at each {@link #release()}. */
  public CpuOps(Kernels kernels, long bytesKept) {
    this(kernels, Workers.CALLER, Arena.keeping(bytesKept));
  }

  protected CpuOps(Kernels kernels, Workers workers, int chunksKept) {
    this(kernels, workers, new Arena(Arena.MAX_CHUNK_BYTES, chunksKept));
  }

  private CpuOps(Kernels kernels, Workers workers, Arena arena) {
    this.kernels = kernels;
    this.workers = workers;
    this.arena = arena;
    sentenceHeads = new Packed(kernels);
  }

  public final Kernels kernels() {
    return kernels;
  }

  public final Workers workers() {
    return workers;
  }

  /** A scratch matrix of undefined values. */
  public final CpuMatrix scratch(int rows, int columns) {
    return arena.take(rows, columns);
  }

  /** Returns how much scratch space is in use, for {@link #release(Arena.Mark)}. */
  public final Arena.Mark mark() {
    return arena.mark();
  }

  /** Takes back the scratch space that was handed out since a {@link #mark}. */
  public final void release(Arena.Mark mark) {
    arena.release(mark);
  }

  /** The most scratch space that was ever in use at once. */
  public final long peakBytes() {
    return arena.peakBytes();
  }

  /** Runs a task over ranges of a matrix's rows, on several threads if that pays. */
  protected final void overRows(Matrix matrix, Workers.Range task) {
    workersFor(matrix.size()).split(matrix.rows(), task);
  }

  /** Who does element-wise work on so many floats. */
  protected final Workers workersFor(long floats) {
    return floats < SMALL ? Workers.CALLER : workers;
  }

  /** Makes every packed copy of a matrix stale. */
  protected final void weightsChanged() {
    weightsVersion++;
  }

  /** The weights, or their transpose, as the right-hand side of a product. */
  public final Packed packed(Matrix weights, boolean transposed, Workers packers) {
    CpuMatrix matrix = cpu(weights);
    Packed packed = transposed ? matrix.packedTransposed : matrix.packed;
    if (packed != null && !packed.kernels.equals(kernels)) {
      packed = null; // Another thread may still be using that layout.
    }
    if (packed == null || packed.version != weightsVersion) {
      packed = (packed == null ? new Packed(kernels) : packed).pack(matrix, transposed, packers);
      packed.version = weightsVersion;
      if (transposed) {
        matrix.packedTransposed = packed;
      } else {
        matrix.packed = packed;
      }
    }
    return packed;
  }

  @Override
  public final CpuMatrix constant(int rows, int columns, float[] values) {
    CpuMatrix y = scratch(rows, columns);
    System.arraycopy(values, 0, y.data, y.offset, y.size());
    return y;
  }

  @Override
  public final float[] read(Matrix x) {
    return Arrays.copyOfRange(cpu(x).data, cpu(x).offset, cpu(x).offset + x.size());
  }

  @Override
  public final Matrix reshape(Matrix x, int rows, int columns) {
    return new CpuMatrix(cpu(x).data, cpu(x).offset, rows, columns);
  }

  @Override
  public final Matrix affine(Matrix x, Matrix weights, Matrix bias) {
    CpuMatrix y = scratch(x.rows(), weights.columns());
    packed(weights, false, workers).multiply(cpu(x), cpu(bias), y, workers);
    return y;
  }

  @Override
  public final Matrix gather(Matrix table, Rows rows) {
    CpuMatrix source = cpu(table);
    CpuMatrix y = scratch(rows.count(), table.columns());
    workersFor((long) y.size() * rows.terms())
        .split(
            y.rows(),
            (from, to) -> {
              for (int row = from; row < to; row++) {
                sumRows(source, rows, row, y);
              }
            });
    return y;
  }

  private void sumRows(CpuMatrix table, Rows rows, int row, CpuMatrix y) {
    int first = rows.indices()[row * rows.terms()];
    if (first == Rows.NONE) {
      Arrays.fill(y.data, y.at(row), y.at(row + 1), 0);
    } else {
      System.arraycopy(table.data, table.at(first), y.data, y.at(row), y.columns());
    }
    for (int term = 1; term < rows.terms(); term++) {
      int index = rows.indices()[row * rows.terms() + term];
      if (index != Rows.NONE) {
        kernels.add(table.data, table.at(index), y.data, y.at(row), y.columns());
      }
    }
  }

  @Override
  public final Matrix concat(Matrix left, Matrix right) {
    CpuMatrix y = scratch(left.rows(), left.columns() + right.columns());
    for (int row = 0; row < y.rows(); row++) {
      int middle = y.at(row) + left.columns();
      System.arraycopy(cpu(left).data, cpu(left).at(row), y.data, y.at(row), left.columns());
      System.arraycopy(cpu(right).data, cpu(right).at(row), y.data, middle, right.columns());
    }
    return y;
  }

  @Override
  public final Matrix activate(Matrix x, Activation function) {
    CpuMatrix y = scratch(x.rows(), x.columns());
    overRows(
        y,
        (from, to) -> {
          int at = y.at(from);
          int n = y.at(to) - at;
          System.arraycopy(cpu(x).data, cpu(x).at(from), y.data, at, n);
          switch (function) {
            case TANH -> kernels.squash(y.data, at, n, Kernels.TANH);
            case LEAKY_RELU -> kernels.leak(y.data, at, y.data, at, n);
          }
        });
    return y;
  }

  @Override
  public final Matrix add(Matrix a, Matrix b) {
    CpuMatrix y = scratch(a.rows(), a.columns());
    overRows(
        y,
        (from, to) -> {
          int n = y.at(to) - y.at(from);
          System.arraycopy(cpu(a).data, cpu(a).at(from), y.data, y.at(from), n);
          kernels.add(cpu(b).data, cpu(b).at(from), y.data, y.at(from), n);
        });
    return y;
  }

  @Override
  public final Matrix multiply(Matrix a, Matrix b) {
    CpuMatrix y = scratch(a.rows(), a.columns());
    overRows(
        y,
        (from, to) ->
            kernels.multiply(
                cpu(a).data,
                cpu(a).at(from),
                cpu(b).data,
                cpu(b).at(from),
                y.data,
                y.at(from),
                y.at(to) - y.at(from)));
    return y;
  }

  @Override
  public final boolean lstmTakesGates() {
    return true;
  }

  @Override
  public final Matrix lstm(Matrix inputs, int[] rows, Lstm layer, Sequences sequences) {
    CpuMatrix output = scratch(sequences.rows(), 2 * layer.hidden());
    runLstm(inputs, rows, layer, sequences, false, output);
    return output;
  }

  /** Runs both directions into {@code output}, and returns them, left to right first. */
  protected final List<LstmDirection> runLstm(
      Matrix inputs,
      int[] rows,
      Lstm layer,
      Sequences sequences,
      boolean keepSteps,
      CpuMatrix output) {
    int[] order = sequences.longestFirst();
    List<LstmDirection> directions =
        List.of(
            new LstmDirection(this, sequences, order, 0, layer.hidden(), keepSteps),
            new LstmDirection(this, sequences, order, 1, layer.hidden(), keepSteps));
    Matrix[] recurrent = {layer.forward(), layer.backward()};
    workers.run(
        2,
        d ->
            directions
                .get(d)
                .run(cpu(inputs), rows, packed(recurrent[d], false, Workers.CALLER), output));
    return directions;
  }

  @Override
  public Matrix pairScores(Matrix dependents, Matrix heads, Matrix distances, Sequences sentences) {
    int[] starts = Pairs.starts(sentences);
    CpuMatrix y = scratch(starts[sentences.count()], 1);
    for (int s = 0; s < sentences.count(); s++) {
      int first = sentences.start(s);
      int n = sentences.length(s);
      pairRows(
          cpu(dependents).rows(first, n),
          sentenceHeads.pack(cpu(heads).rows(first, n), true, Workers.CALLER),
          cpu(distances).rows(first, n),
          0,
          new CpuMatrix(y.data, y.offset + starts[s], n, n));
    }
    return y;
  }

  /** Fills {@code block} with the rows of one sentence's pair scores from {@code first} on. */
  static void pairRows(
      CpuMatrix dependents, Packed heads, CpuMatrix distances, int first, CpuMatrix block) {
    for (int row = 0; row < block.rows(); row++) {
      int d = first + row;
      for (int h = 0; h < block.columns(); h++) {
        block.data[block.at(row) + h] = distances.data[distances.at(d) + Pairs.distance(d, h)];
      }
    }
    heads.addProduct(dependents.rows(first, block.rows()), block);
  }

  @Override
  public final void release() {
    arena.release();
  }
}
