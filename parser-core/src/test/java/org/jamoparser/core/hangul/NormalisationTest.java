package org.jamoparser.core.hangul;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import org.junit.jupiter.api.Test;

class NormalisationTest {
  private static final String ABOVE = "\u0301";
  private static final String BELOW = "\u0316";

  @Test
  void anyRealSpellingIsComposedAsNfc() {
    String text =
        Normalizer.normalize("읽었다 ệ" + ABOVE.repeat(14) + BELOW.repeat(14), Normalizer.Form.NFD)
            .repeat(3);
    assertThat(Normalisation.compose(text))
        .isEqualTo(Normalizer.normalize(text, Normalizer.Form.NFC));
  }

  /** NFC would move each later mark past all the earlier ones, in quadratic time. */
  @Test
  void marksAreSortedOnlyWithinRunsOfThirty() {
    String text = "x" + ABOVE.repeat(60) + BELOW.repeat(60);
    assertThat(Normalisation.compose(text)).isEqualTo(text);
  }
}
