package org.jamoparser.train.vectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.jamoparser.train.vectors.SparseCounts.Row;
import org.junit.jupiter.api.Test;

class SpectralTest {
  private static final int ROWS = 151;
  private static final int COLUMNS = 97;
  private static final int CLASSES = 5;

  private final double[][] dense = new double[ROWS][COLUMNS];

  /** Counts with a few classes of rows, and noise. */
  private Row[] counts() {
    Random random = new Random(3);
    SparseCounts counts = new SparseCounts(ROWS, COLUMNS);
    for (int i = 0; i < 30_000; i++) {
      int row = random.nextInt(1 + random.nextInt(ROWS));
      row = i < ROWS ? i : row;
      int[] columns = {random.nextInt(COLUMNS), row % CLASSES * 19 + random.nextInt(19)};
      counts.add(row, columns);
      dense[row][columns[0]]++;
      dense[row][columns[1]]++;
    }
    return counts.rows();
  }

  private static double[][] expand(Row[] rows) {
    double[][] matrix = new double[ROWS][COLUMNS];
    for (int row = 0; row < ROWS; row++) {
      for (int i = 0; i < rows[row].columns().length; i++) {
        matrix[row][rows[row].columns()[i]] = rows[row].values()[i];
      }
    }
    return matrix;
  }

  @Test
  void sparseCountsEqualDenseOnes() {
    assertThat(expand(counts())).isDeepEqualTo(dense);
  }

  @Test
  void agreesWithADenseDecompositionOfThePapersMatrix() {
    Row[] rows = counts();
    RealMatrix raw = new Array2DRowRealMatrix(dense);
    RealMatrix scaled = raw.copy();
    for (int row = 0; row < ROWS; row++) {
      for (int column = 0; column < COLUMNS; column++) {
        double word = Math.sqrt(raw.getRowVector(row).getL1Norm());
        double context = Math.pow(Math.sqrt(raw.getColumnVector(column).getL1Norm()), 0.75);
        scaled.setEntry(row, column, Math.sqrt(dense[row][column]) / Math.sqrt(word * context));
      }
    }
    RealMatrix expected = new SingularValueDecomposition(scaled).getU();

    Spectral.scale(rows, COLUMNS);
    float[][] actual = Spectral.leftSingularVectors(rows, COLUMNS, CLASSES);

    for (int k = 0; k < CLASSES; k++) {
      double sign = Math.signum(actual[0][k] * expected.getEntry(0, k));
      for (int row = 0; row < ROWS; row++) {
        assertThat(sign * actual[row][k])
            .as("row %d of vector %d", row, k)
            .isCloseTo(expected.getEntry(row, k), within(2e-3));
      }
    }
  }

  @Test
  void directionsBeyondTheRankAreZero() {
    Row row = new Row(new int[] {0, 1}, new float[] {1, 2});
    float[][] vectors = Spectral.leftSingularVectors(new Row[] {row, row, row, row}, 3, 2);
    for (float[] vector : vectors) {
      assertThat(Math.abs(vector[0])).isCloseTo(0.5f, within(1e-5f));
      assertThat(vector[1]).isZero();
    }
  }
}
