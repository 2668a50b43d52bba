package org.jamoparser.cudnn;

import org.jamoparser.core.ops.Matrix;
import org.jspecify.annotations.Nullable;

/** Products and long sums. A long sum is cut into parts that run side by side, then added. */
record Reductions(Program program) {
  /** The most values that one thread adds up. */
  private static final int LONGEST_SUM = 32;

  /** A product this deep takes about 10 µs, which is as long as its launch should wait for it. */
  private static final int DEEPEST_PRODUCT = 1024;

  private static final int MOST_PARTS = 12;

  /**
   * One side of a product: element (outer, k) is at {@code outer * outerStride + k * depthStride}
   * of the matrix, where outer is a row or a column of the result.
   */
  record Factor(DeviceMatrix matrix, int outerStride, int depthStride) {
    /** Its sum runs along each row. */
    static Factor alongRows(Matrix x) {
      return new Factor((DeviceMatrix) x, x.columns(), 1);
    }

    /** Its sum runs down each column. */
    static Factor downColumns(Matrix x) {
      return new Factor((DeviceMatrix) x, 1, x.columns());
    }

    private Matrix from(int k) {
      int start = k * depthStride;
      return matrix.view(start, 1, matrix.size() - start);
    }
  }

  /** Adds the product to y, and the bias to each of its rows. */
  void addProduct(Factor left, Factor right, int depth, @Nullable Matrix bias, Matrix y) {
    if (depth <= DEEPEST_PRODUCT) {
      addPart(left, right, 0, depth, bias, y);
      return;
    }
    int parts = Math.min(MOST_PARTS, (depth - 1) / DEEPEST_PRODUCT + 1);
    DeviceMatrix all = program.zeros(parts, y.size());
    for (int i = 0; i < parts; i++) {
      Matrix part = all.view(i * y.size(), y.rows(), y.columns());
      addPart(left, right, i * depth / parts, (i + 1) * depth / parts, i == 0 ? bias : null, part);
    }
    fold(all, y);
  }

  private void addPart(
      Factor left, Factor right, int from, int to, @Nullable Matrix bias, Matrix y) {
    Command product =
        Command.addingTo(y, Operation.PRODUCT)
            .with(to - from)
            .reads(left.from(from))
            .with(left.outerStride())
            .with(left.depthStride())
            .reads(right.from(from))
            .with(right.depthStride())
            .with(right.outerStride())
            .withFlag(bias != null);
    program.add(bias == null ? product : product.reads(bias));
  }

  /** Adds the sum of x's rows to the one row of y. */
  void addRows(Matrix x, Matrix y) {
    if (x.rows() <= LONGEST_SUM) {
      fold(x, y);
    } else {
      Matrix parts = program.zeros((x.rows() - 1) / LONGEST_SUM + 1, x.columns());
      fold(x, parts);
      addRows(parts, y);
    }
  }

  private void fold(Matrix x, Matrix y) {
    program.add(Command.addingTo(y, Operation.FOLD).reads(x).with(x.size()));
  }

  /** Adds the sum of all x's values, or of their squares, to the one value of y. */
  void addAll(Matrix x, boolean squares, Matrix y) {
    int runs = Operation.Grid.RUNS.parts(x.size());
    Matrix sums = runs == 1 ? y : program.zeros(runs, 1);
    program.add(new Command(Operation.SUM, x.size(), 1).writes(sums).reads(x).withFlag(squares));
    if (runs > 1) {
      addAll(sums, false, y);
    }
  }

  /** Adds rows of x to the rows of y that the index gives. */
  void scatter(ScatterIndex index, Matrix x, Matrix y) {
    if (index.targets().length == 0) {
      return;
    }
    if (index.longestSum() > LONGEST_SUM) {
      ScatterIndex.Stages stages = index.inParts(LONGEST_SUM);
      Matrix parts = program.zeros(stages.parts().targets().length, x.columns());
      scatter(stages.parts(), x, parts);
      scatter(stages.rest(), parts, y);
      return;
    }
    program.add(
        new Command(Operation.SCATTER, index.targets().length, x.columns())
            .writes(y)
            .reads(x)
            .uploaded(program.upload(index.targets()))
            .uploaded(program.upload(index.starts()))
            .uploaded(program.upload(index.sources())));
  }
}
