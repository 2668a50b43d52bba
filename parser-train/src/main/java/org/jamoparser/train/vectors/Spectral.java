package org.jamoparser.train.vectors;

import java.util.Arrays;
import java.util.Random;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.jamoparser.train.vectors.SparseCounts.Row;

/**
 * Spectral embedding (Stratos, Collins and Hsu, "Model-based Word Embeddings from Decompositions of
 * Count Matrices", ACL 2015): the leading left singular vectors of scaled square-root counts.
 */
final class Spectral {
  private static final double CONTEXT_SMOOTHING = 0.75;
  private static final int SPARE_DIRECTIONS = 28;
  private static final int ITERATIONS = 4;

  /** An eigenvalue of a Gram matrix this far below the largest is rounding error. */
  private static final double NEGLIGIBLE = 1e-11;

  private Spectral() {}

  /** Replaces each count by √count / √(√rowTotal · √columnTotal ^ 0.75). */
  static void scale(Row[] rows, int columns) {
    double[] columnScales = new double[columns];
    for (Row row : rows) {
      for (int i = 0; i < row.values().length; i++) {
        columnScales[row.columns()[i]] += row.values()[i];
      }
    }
    Arrays.setAll(columnScales, c -> StrictMath.pow(columnScales[c], -CONTEXT_SMOOTHING / 4));
    for (Row row : rows) {
      float[] values = row.values();
      double total = 0;
      for (float value : values) {
        total += value;
      }
      double rowScale = StrictMath.pow(total, -0.25);
      for (int i = 0; i < values.length; i++) {
        values[i] = (float) (Math.sqrt(values[i]) * rowScale * columnScales[row.columns()[i]]);
      }
    }
  }

  /**
   * The leading left singular vectors, as [rows, rank], by subspace iteration from a seeded random
   * start. Columns beyond the matrix's own rank are zero.
   */
  static float[][] leftSingularVectors(Row[] rows, int columns, int rank) {
    int width = rank + SPARE_DIRECTIONS;
    Random random = new Random(1);
    float[][] basis = new float[columns][width];
    for (float[] row : basis) {
      for (int i = 0; i < width; i++) {
        row[i] = random.nextFloat() - 0.5f;
      }
    }
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
      float[][] next = new float[columns][width];
      for (Row row : rows) {
        float[] image = times(row, basis);
        for (int i = 0; i < row.values().length; i++) {
          addScaled(next[row.columns()[i]], row.values()[i], image);
        }
      }
      basis = principalDirections(next, width);
    }
    float[][] images = new float[rows.length][];
    for (int row = 0; row < rows.length; row++) {
      images[row] = times(rows[row], basis);
    }
    return principalDirections(images, rank);
  }

  private static float[] times(Row row, float[][] matrix) {
    float[] product = new float[matrix[0].length];
    for (int i = 0; i < row.values().length; i++) {
      addScaled(product, row.values()[i], matrix[row.columns()[i]]);
    }
    return product;
  }

  /** The first left singular vectors of a tall dense matrix, through its small Gram matrix. */
  private static float[][] principalDirections(float[][] tall, int count) {
    int width = tall[0].length;
    double[][] gram = new double[width][width];
    double[] wide = new double[width];
    for (float[] row : tall) {
      Arrays.setAll(wide, i -> row[i]);
      for (int i = 0; i < width; i++) {
        double[] sums = gram[i];
        double factor = wide[i];
        for (int j = 0; j < width; j++) {
          sums[j] += factor * wide[j];
        }
      }
    }
    var factors = new SingularValueDecomposition(new Array2DRowRealMatrix(gram, false));
    double[] squares = factors.getSingularValues();
    float[][] rotation = new float[width][count];
    for (int j = 0; j < count && squares[j] > NEGLIGIBLE * squares[0]; j++) {
      for (int i = 0; i < width; i++) {
        rotation[i][j] = (float) (factors.getV().getEntry(i, j) / Math.sqrt(squares[j]));
      }
    }
    float[][] directions = new float[tall.length][count];
    for (int row = 0; row < tall.length; row++) {
      for (int i = 0; i < width; i++) {
        addScaled(directions[row], tall[row][i], rotation[i]);
      }
    }
    return directions;
  }

  private static void addScaled(float[] sums, float factor, float[] values) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += factor * values[i];
    }
  }
}
