package org.jamoparser.core.scheme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jamoparser.core.scheme.Calibration.Outcome;
import org.junit.jupiter.api.Test;

class CalibrationTest {
  @Test
  void theErrorIsTheWeightedGapOfTheBins() {
    // Three arcs at 0.9 of which two are right, and one at 0.25 that is wrong.
    List<Outcome> outcomes =
        List.of(
            new Outcome(0.91f, true),
            new Outcome(0.91f, true),
            new Outcome(0.91f, false),
            new Outcome(0.25f, false));
    assertThat(Calibration.error(outcomes))
        .isCloseTo(100 * (0.75 * (0.91 - 2 / 3.0) + 0.25 * 0.25), within(1e-4));
  }

  @Test
  void aFitFindsTheLineThatMadeTheData() {
    Random random = new Random(3);
    List<Outcome> outcomes = new ArrayList<>();
    for (int i = 0; i < 20_000; i++) {
      double odds = 3 + 3 * random.nextGaussian();
      boolean right = random.nextDouble() < 1 / (1 + Math.exp(0.3 - 0.6 * odds));
      outcomes.add(new Outcome((float) (1 / (1 + Math.exp(-odds))), right));
    }
    Calibration line = Calibration.fit(outcomes);
    assertThat(line.slope()).isCloseTo(0.6f, within(0.03f));
    assertThat(line.intercept()).isCloseTo(-0.3f, within(0.08f));
  }

  @Test
  void arcsThatAreAllRightStillGiveProbabilities() {
    Calibration line = Calibration.fit(Collections.nCopies(2000, new Outcome(1, true)));
    assertThat(line.apply(1)).isBetween(0.99f, 1f);
    assertThat(line.apply(0)).isBetween(0f, 0.5f);
  }
}
