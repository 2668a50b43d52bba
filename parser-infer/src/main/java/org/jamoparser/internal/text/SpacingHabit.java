package org.jamoparser.internal.text;

/**
 * Infers what share of their spaces a writer leaves out, from those that they typed and the likely
 * ones that they did not. So a doubtful gap is left alone in careful text, and split in careless.
 */
final class SpacingHabit {
  /** The shares that are told apart. */
  private static final double[] OMITTED = {1e-6, 0.15, 0.4, 0.7, 0.99};

  /**
   * The belief in each before any text is seen. It is low for the careless ones, since a word that
   * is left whole still gets most of its morphemes right.
   */
  private static final double[] PRIOR = {0.96, 0.00002, 0.0005, 0.002, 0.04};

  /** A gap with lower log-odds of a space says nothing about the writer. */
  private static final float NEGLIGIBLE = -3;

  /** Up to these log-odds, writers differ on whether a space belongs, and none is put in. */
  private static final float DOUBTFUL = 0.5f;

  private final double[] belief = PRIOR.clone();

  void reset() {
    System.arraycopy(PRIOR, 0, belief, 0, PRIOR.length);
  }

  void seeSpace() {
    for (int i = 0; i < belief.length; i++) {
      belief[i] *= 1 - OMITTED[i];
    }
  }

  /** Takes a gap with no space, and the log-odds that one belongs there. */
  void seeNoSpace(float logOdds) {
    if (logOdds > NEGLIGIBLE) {
      double odds = odds(logOdds);
      double sum = 0;
      for (int i = 0; i < belief.length; i++) {
        belief[i] *= 1 + odds * OMITTED[i];
        sum += belief[i];
      }
      for (int i = 0; i < belief.length; i++) {
        belief[i] /= sum;
      }
    }
  }

  /** Whether a gap that was seen with these log-odds more likely than not lacks a space. */
  boolean isMissing(float logOdds) {
    if (logOdds <= DOUBTFUL) {
      return false;
    }
    double odds = odds(logOdds);
    double balance = 0;
    for (int i = 0; i < belief.length; i++) {
      balance += belief[i] * (odds * OMITTED[i] - 1) / (odds * OMITTED[i] + 1);
    }
    return balance > 0;
  }

  private static double odds(float logOdds) {
    return StrictMath.exp(Math.min(logOdds, 30));
  }
}
