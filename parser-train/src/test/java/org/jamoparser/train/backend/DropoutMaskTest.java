package org.jamoparser.train.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DropoutMaskTest {
  @Test
  void dropsAtItsRateWithNoLinkBetweenNeighboursOrSeeds() {
    int size = 200_000;
    float[] one = new float[size];
    float[] other = new float[size];
    new DropoutMask(7, 0.25f, null).fill(0, size, one, 0);
    new DropoutMask(8, 0.25f, null).fill(0, size, other, 0);

    assertThat(mean(size, i -> one[i] == 0 ? 1 : 0)).isCloseTo(0.25, within(0.004));
    assertThat(mean(size, i -> one[i])).isCloseTo(1, within(0.006));
    assertThat(mean(size, i -> one[i] * other[i])).isCloseTo(1, within(0.01));
    for (int lag : new int[] {1, 2, 64, 256}) {
      assertThat(mean(size - lag, i -> one[i] * one[i + lag])).isCloseTo(1, within(0.012));
    }
  }

  @Test
  void givesTheRowsOfAGroupOneMask() {
    DropoutMask mask = new DropoutMask(1, 0.5f, new int[] {0, 0, 1});
    float[][] rows = new float[3][64];
    for (int row = 0; row < rows.length; row++) {
      mask.fill(row, 64, rows[row], 0);
    }

    assertThat(rows[0]).isEqualTo(rows[1]).isNotEqualTo(rows[2]);
  }

  private static double mean(int count, IntToDoubleFunction value) {
    return IntStream.range(0, count).mapToDouble(value).average().orElseThrow();
  }
}
