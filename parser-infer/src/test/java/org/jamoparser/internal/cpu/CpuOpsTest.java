package org.jamoparser.internal.cpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.jamoparser.core.ops.Lstm;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Pairs;
import org.jamoparser.core.ops.Sequences;
import org.junit.jupiter.api.Test;

class CpuOpsTest {
  private final Random random = new Random(6);
  private final CpuOps ops = new CpuOps(Kernels.fastest());

  @Test
  void theLstmFollowsTheTextbook() {
    int in = 3;
    int h = 19;
    Sequences sequences = new Sequences(2, 5, 1, 5, 3);
    int[] rows = random.ints(sequences.rows(), 0, 7).toArray();
    CpuMatrix x = matrix(7, in);
    Lstm layer = new Lstm(matrix(in, 8 * h), matrix(1, 8 * h), matrix(h, 4 * h), matrix(h, 4 * h));
    Matrix y = ops.lstm(ops.lstmInputs(x, layer), rows, layer, sequences);
    for (int run = 0; run < 2 * sequences.count(); run++) {
      int s = run / 2;
      int side = run % 2;
      double[] state = new double[h];
      double[] cell = new double[h];
      for (int t = 0; t < sequences.length(s); t++) {
        int position = side == 0 ? sequences.start(s) + t : sequences.start(s + 1) - 1 - t;
        double[] z = new double[4 * h];
        for (int j = 0; j < z.length; j++) {
          z[j] = at(layer.bias(), 0, side * 4 * h + j);
          for (int k = 0; k < in; k++) {
            z[j] += at(x, rows[position], k) * at(layer.input(), k, side * 4 * h + j);
          }
          for (int k = 0; k < h; k++) {
            z[j] += state[k] * at(side == 0 ? layer.forward() : layer.backward(), k, j);
          }
        }
        for (int j = 0; j < h; j++) {
          cell[j] = sigmoid(z[h + j]) * cell[j] + sigmoid(z[j]) * Math.tanh(z[2 * h + j]);
          state[j] = sigmoid(z[3 * h + j]) * Math.tanh(cell[j]);
          assertThat(at(y, position, side * h + j)).isCloseTo(state[j], within(1e-5));
        }
      }
    }
  }

  @Test
  void pairScoresFollowTheirDefinition() {
    Sequences sentences = new Sequences(1, 37, 4);
    Matrix dependents = matrix(42, 5);
    Matrix heads = matrix(42, 5);
    Matrix distances = matrix(42, Pairs.DISTANCES);
    Matrix scores = ops.pairScores(dependents, heads, distances, sentences);
    int pair = 0;
    for (int d = 0; d < 42; d++) {
      int s = sentences.owners()[d];
      for (int h = sentences.start(s); h < sentences.start(s + 1); h++) {
        double expected = at(distances, d, Pairs.distance(d, h));
        for (int k = 0; k < 5; k++) {
          expected += at(dependents, d, k) * at(heads, h, k);
        }
        assertThat(at(scores, pair++, 0)).isCloseTo(expected, within(1e-5));
      }
    }
    assertThat(scores.size()).isEqualTo(pair);
  }

  private static double sigmoid(double x) {
    return 1 / (1 + Math.exp(-x));
  }

  private static double at(Matrix matrix, int row, int column) {
    return CpuMatrix.cpu(matrix).data[CpuMatrix.cpu(matrix).at(row) + column];
  }

  private CpuMatrix matrix(int rows, int columns) {
    float[] values = new float[rows * columns];
    for (int i = 0; i < values.length; i++) {
      values[i] = random.nextFloat() - 0.5f;
    }
    return ops.constant(rows, columns, values);
  }
}
