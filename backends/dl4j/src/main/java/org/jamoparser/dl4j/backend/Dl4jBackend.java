package org.jamoparser.dl4j.backend;

import static org.jamoparser.dl4j.backend.NdMatrix.nd;
import static org.jamoparser.dl4j.backend.NdOps.addMatrixProduct;
import static org.jamoparser.dl4j.backend.NdOps.columns;
import static org.jamoparser.dl4j.backend.OffHeapMemory.temporarily;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jamoparser.core.ops.Activation;
import org.jamoparser.core.ops.Lstm;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.train.backend.Adam;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.Targets;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.impl.scalar.LeakyReLU;
import org.nd4j.linalg.api.ops.impl.transforms.strict.Tanh;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.ops.transforms.Transforms;

/** The operations on ND4J's arrays, on whichever device ND4J was started with. */
public final class Dl4jBackend implements Backend {
  private final OffHeapMemory memory = new OffHeapMemory();
  private final List<INDArray> allocated = new ArrayList<>();

  @Override
  public Matrix allocate(int rows, int columns) {
    INDArray storage = OffHeapMemory.lasting((long) rows * columns);
    allocated.add(storage);
    return new NdMatrix(storage, 0, rows, columns);
  }

  /** A row-major matrix over a flat array of the caller's, sharing its storage. */
  public Matrix over(INDArray flat, int rows, int columns) {
    return new NdMatrix(flat, 0, rows, columns);
  }

  /** The [rows × columns] array behind a matrix, sharing its storage. */
  public INDArray array(Matrix matrix) {
    return nd(matrix);
  }

  /** A scratch matrix that an operation fills. */
  private Matrix result(int rows, int columns, Consumer<INDArray> operation) {
    Matrix result = memory.scratch(rows, columns);
    temporarily(() -> operation.accept(nd(result)));
    return result;
  }

  @Override
  public Matrix zeros(int rows, int columns) {
    return result(rows, columns, y -> y.assign(0));
  }

  @Override
  public Matrix constant(int rows, int columns, float[] values) {
    Matrix result = memory.scratch(rows, columns);
    write(values, result);
    return result;
  }

  @Override
  public Matrix view(Matrix whole, int offset, int rows, int columns) {
    return NdMatrix.view(whole, offset, rows, columns);
  }

  @Override
  public void write(float[] values, Matrix target) {
    float[] exact = Arrays.copyOf(values, target.size());
    temporarily(() -> nd(target).assign(NdOps.of(exact, target.rows(), target.columns())));
  }

  @Override
  public float[] read(Matrix x) {
    float[] values = new float[x.size()];
    // Without the copy, a GPU would send the host all of the storage that x is a view of.
    temporarily(() -> nd(x).dup('c').data().asNioFloat().get(values));
    return values;
  }

  @Override
  public Matrix affine(Matrix x, Matrix weights, Matrix bias) {
    return result(
        x.rows(),
        weights.columns(),
        y -> addMatrixProduct(nd(x), nd(weights), y.assign(0).addi(nd(bias))));
  }

  @Override
  public void affineBackward(
      Matrix x, Matrix weights, Matrix dY, @Nullable Matrix dX, Matrix dWeights, Matrix dBias) {
    temporarily(
        () -> {
          if (dX != null) {
            addMatrixProduct(nd(dY), nd(weights).transpose(), nd(dX));
          }
          addMatrixProduct(nd(x).transpose(), nd(dY), nd(dWeights));
          nd(dBias).addi(nd(dY).sum(true, 0));
        });
  }

  @Override
  public Matrix gather(Matrix table, Rows rows) {
    Matrix sums = zeros(rows.count(), table.columns());
    for (int term = 0; term < rows.terms(); term++) {
      int[] indices = term(rows, term);
      temporarily(() -> nd(sums).addi(NdOps.pickRows(nd(table), indices)));
    }
    return sums;
  }

  @Override
  public void gatherBackward(Rows rows, Matrix dY, Matrix dTable) {
    for (int term = 0; term < rows.terms(); term++) {
      int[] indices = term(rows, term);
      int[] from = IntStream.range(0, rows.count()).filter(r -> indices[r] != Rows.NONE).toArray();
      int[] to = Arrays.stream(from).map(r -> indices[r]).toArray();
      if (from.length > 0) {
        temporarily(() -> NdOps.addToRows(NdOps.pickRows(nd(dY), from), to, nd(dTable)));
      }
    }
  }

  private static int[] term(Rows rows, int term) {
    return IntStream.range(0, rows.count())
        .map(row -> rows.indices()[row * rows.terms() + term])
        .toArray();
  }

  @Override
  public Matrix concat(Matrix left, Matrix right) {
    return result(
        left.rows(),
        left.columns() + right.columns(),
        y -> {
          columns(y, 0, left.columns()).assign(nd(left));
          columns(y, left.columns(), right.columns()).assign(nd(right));
        });
  }

  @Override
  public void addColumns(Matrix source, int first, Matrix target) {
    temporarily(() -> nd(target).addi(columns(nd(source), first, target.columns())));
  }

  @Override
  public Matrix activate(Matrix x, Activation function) {
    return result(
        x.rows(),
        x.columns(),
        y -> {
          switch (function) {
            case TANH -> Nd4j.exec(new Tanh(nd(x), y));
            case LEAKY_RELU -> Nd4j.exec(new LeakyReLU(nd(x), y, Activation.LEAK));
          }
        });
  }

  @Override
  public void activateBackward(Matrix y, Activation function, Matrix dY, Matrix dX) {
    temporarily(
        () -> {
          INDArray slope =
              switch (function) {
                case TANH -> nd(y).mul(nd(y)).rsubi(1);
                case LEAKY_RELU -> Transforms.max(Transforms.sign(nd(y)), Activation.LEAK, false);
              };
          nd(dX).addi(slope.muli(nd(dY)));
        });
  }

  @Override
  public Matrix add(Matrix a, Matrix b) {
    return result(a.rows(), a.columns(), y -> nd(a).addi(nd(b), y));
  }

  @Override
  public Matrix multiply(Matrix a, Matrix b) {
    return result(a.rows(), a.columns(), y -> nd(a).muli(nd(b), y));
  }

  @Override
  public void addProduct(Matrix a, Matrix b, Matrix target) {
    temporarily(() -> nd(target).addi(nd(a).mul(nd(b))));
  }

  @Override
  public boolean lstmTakesGates() {
    return false;
  }

  @Override
  public LstmPass lstmForTraining(Matrix inputs, int[] rows, Lstm layer, Sequences sequences) {
    Matrix output = memory.scratch(sequences.rows(), 2 * layer.hidden());
    Consumer<Consumer<LstmDirection>> bothWays =
        work -> {
          for (boolean reversed : new boolean[] {false, true}) {
            temporarily(
                () -> work.accept(new LstmDirection(reversed, nd(inputs), rows, layer, sequences)));
          }
        };
    bothWays.accept(direction -> direction.forward(nd(output)));
    return new LstmPass() {
      @Override
      public Matrix output() {
        return output;
      }

      @Override
      public void backward(Matrix dOutput, Matrix dInputs, Lstm dLayer) {
        bothWays.accept(direction -> direction.backward(nd(dOutput), nd(dInputs), dLayer));
      }
    };
  }

  @Override
  public Matrix pairScores(Matrix dependents, Matrix heads, Matrix distances, Sequences sentences) {
    PairScores pairs = new PairScores(sentences);
    Matrix scores = memory.scratch(pairs.size(), 1);
    temporarily(() -> pairs.forward(dependents, heads, distances, scores));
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
    PairScores pairs = new PairScores(sentences);
    temporarily(() -> pairs.backward(dependents, heads, dScores, dDependents, dHeads, dDistances));
  }

  @Override
  public void softmaxLoss(
      Matrix scores, Sequences groups, Targets targets, float weight, Matrix dScores, Matrix loss) {
    Matrix shares = constant(scores.rows(), scores.columns(), targets.shares(groups));
    temporarily(
        () -> SoftmaxLoss.add(nd(scores), groups, nd(shares).muli(weight), nd(dScores), nd(loss)));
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
    temporarily(
        () -> {
          INDArray g = nd(gradient);
          // Summed in floats, a million squares lose the fourth digit.
          float length = g.castTo(DataType.DOUBLE).norm2Number().floatValue();
          nd(norm).assign(length);
          g.muli(step.scale(length));
          INDArray work = g.mul(1 - step.beta1());
          nd(mean).muli(step.beta1()).addi(work);
          nd(variance).muli(step.beta2()).addi(g.muli(g).muli(1 - step.beta2()));
          Transforms.sqrt(work.assign(nd(variance)), false).addi(Adam.EPSILON);
          nd(weights).muli(step.keep()).subi(nd(mean).divi(work, g).muli(step.rate()));
          nd(average).addi(nd(weights).subi(nd(average), g).muli(step.averaging()));
          g.assign(0);
        });
  }

  @Override
  public void release() {
    memory.release();
  }

  @Override
  public void close() {
    memory.close();
    allocated.forEach(INDArray::close);
    allocated.clear();
  }
}
