package org.jamoparser.train.cpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.train.config.OptimiserConfig;
import org.junit.jupiter.api.Test;

class CpuAdamTest {
  @Test
  void followsKingmaAndBaWithDecayClippingAndTheSchedule() {
    OptimiserConfig config = new OptimiserConfig(0.01f, 0.9f, 0.95f, 0.1f, 3, 1, 0.5f, 0.9f, 1);
    // Warm-up, the plateau, then half-way down the fall.
    double[] progress = {0, 0.25, 0.75};
    double[] rates = {0.005, 0.01, 0.005};
    int n = 20_011;
    double[] w = new double[n];
    double[] m = new double[n];
    double[] v = new double[n];
    double[] average = new double[n];
    Random random = new Random(10);
    try (CpuBackend backend = new CpuBackend(3)) {
      List<Matrix> parts = Stream.generate(() -> backend.allocate(1, n)).limit(5).toList();
      Matrix norm = backend.allocate(1, 1);
      for (int t = 1; t <= 3; t++) {
        float[] gradient = new float[n];
        double squares = 0;
        for (int i = 0; i < n; i++) {
          gradient[i] =
              (random.nextBoolean() ? 1 : -1) * (1 + random.nextFloat()) * (t == 2 ? 0.01f : 1);
          squares += gradient[i] * gradient[i];
        }
        backend.write(gradient, parts.get(1));
        backend.adam(
            config.at(t, progress[t - 1]),
            parts.get(0),
            parts.get(1),
            parts.get(2),
            parts.get(3),
            parts.get(4),
            norm);
        assertThat(backend.read(norm)[0] / Math.sqrt(squares)).isCloseTo(1, within(1e-5));
        assertThat(backend.read(parts.get(1))).containsOnly(0);
        float[] found = backend.read(parts.get(0));
        float[] averaged = backend.read(parts.get(4));
        for (int i = 0; i < n; i++) {
          double g = gradient[i] * Math.min(1, 3 / Math.sqrt(squares));
          m[i] = 0.9 * m[i] + 0.1 * g;
          v[i] = 0.95 * v[i] + 0.05 * g * g;
          w[i] -=
              rates[t - 1]
                  * (0.1 * w[i]
                      + m[i] / (1 - Math.pow(0.9, t)) / Math.sqrt(v[i] / (1 - Math.pow(0.95, t))));
          average[i] += (w[i] - average[i]) * 10 / (t + 9);
          assertThat((double) found[i]).isCloseTo(w[i], within(1e-6));
          assertThat((double) averaged[i]).isCloseTo(average[i], within(1e-6));
        }
      }
    }
  }
}
