package org.jamoparser.internal.cpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class KernelsTest {
  private static final int[] SIZES = {1, 2, 5, 6, 7, 15, 16, 17, 31, 32, 33, 97, 131};

  private final Random random = new Random(5);

  private interface Call {
    void run(Kernels kernels, float[] a, float[] b, float[] y, int n);
  }

  @Test
  void theTestsRunOnTheVectorApi() {
    assertThat(Kernels.fastest().lanes()).isGreaterThan(1);
  }

  @Test
  void vectorKernelsGiveTheBitsOfThePlainLoops() {
    List<Call> calls =
        List.of(
            (k, a, b, y, n) -> k.squash(y, 3, n, Kernels.TANH),
            (k, a, b, y, n) -> k.squash(y, 3, n, Kernels.SIGMOID),
            (k, a, b, y, n) -> k.squashBackward(a, 1, y, 3, n, Kernels.SIGMOID),
            (k, a, b, y, n) -> k.leak(a, 1, y, 3, n),
            (k, a, b, y, n) -> k.exp(y, 3, n, 25),
            (k, a, b, y, n) -> k.addScaled(0.3f, a, 1, y, 3, n),
            (k, a, b, y, n) -> k.multiply(a, 1, b, 2, y, 3, n),
            (k, a, b, y, n) -> k.addProduct(a, 1, b, 2, y, 3, n));
    for (int n : SIZES) {
      for (Call call : calls) {
        float[] a = values(n + 5);
        float[] b = values(n + 5);
        float[] plain = values(n + 5);
        float[] vector = plain.clone();
        call.run(Kernels.plain(), a, b, plain, n);
        call.run(Kernels.fastest(), a, b, vector, n);
        assertThat(vector)
            .as("call %d at size %d", calls.indexOf(call), n)
            .containsExactly(plain)
            .doesNotContain(Float.NaN);
      }
    }
  }

  @Test
  void productsEqualTheirDefinition() {
    for (int trial = 0; trial < 150; trial++) {
      int rows = SIZES[random.nextInt(SIZES.length)];
      int depth = SIZES[random.nextInt(SIZES.length)];
      int columns = trial == 0 ? 1031 : SIZES[random.nextInt(SIZES.length)];
      boolean transposed = trial % 2 == 1;
      float[] a = values(1 + rows * depth);
      float[] b = values(2 + depth * columns);
      float[] start = values(4 + rows * columns);
      float[] expected = start.clone();
      for (int i = 0; i < rows * columns; i++) {
        for (int k = 0; k < depth; k++) {
          int column = i % columns;
          float right = b[2 + (transposed ? column * depth + k : k * columns + column)];
          expected[3 + i] = Math.fma(a[1 + i / columns * depth + k], right, expected[3 + i]);
        }
      }
      for (Kernels kernels : List.of(Kernels.plain(), Kernels.fastest())) {
        float[] c = start.clone();
        new Packed(kernels)
            .pack(
                transposed
                    ? new CpuMatrix(b, 2, columns, depth)
                    : new CpuMatrix(b, 2, depth, columns),
                transposed,
                Workers.CALLER)
            .addProduct(new CpuMatrix(a, 1, rows, depth), new CpuMatrix(c, 3, rows, columns));
        assertThat(Arrays.mismatch(c, expected))
            .as("%d × %d × %d", rows, depth, columns)
            .isEqualTo(-1);
      }
    }
  }

  @Test
  void activationsAreCloseToTheTrueFunctions() {
    for (int i = -3000; i <= 3000; i++) {
      float x = i / 100f;
      float[] y = {x, x, -Math.abs(x)};
      Kernels.plain().squash(y, 0, 1, Kernels.TANH);
      Kernels.plain().squash(y, 1, 1, Kernels.SIGMOID);
      Kernels.plain().exp(y, 2, 1, 0);
      assertThat((double) y[0]).isCloseTo(Math.tanh(x), within(5e-7));
      assertThat((double) y[1]).isCloseTo(1 / (1 + Math.exp(-x)), within(5e-7));
      assertThat(y[2] / Math.exp(-Math.abs(x))).isCloseTo(1, within(1e-6));
    }
  }

  private float[] values(int size) {
    float[] values = new float[size];
    for (int i = 0; i < size; i++) {
      values[i] = random.nextInt(20) == 0 ? -0f : 24 * random.nextFloat() - 12;
    }
    return values;
  }
}
