package org.jamoparser.core.scheme;

import java.util.List;

/**
 * Turns an arc's softmax probability into the chance that it is right, by a straight line in log
 * odds (Platt 1999).
 */
public record Calibration(float slope, float intercept) {
  public static final Calibration NONE = new Calibration(1, 0);

  private static final int BINS = 10;

  /** Single precision cannot tell larger probabilities apart. */
  private static final double SUREST = 1 - 1e-6;

  /** Pulls a fit towards {@link #NONE}, so that it is finite even if every arc is right. */
  private static final double PRIOR = 1;

  /** An arc's confidence, and whether its head was right. */
  public record Outcome(float confidence, boolean right) {}

  public Calibration {
    if (!Float.isFinite(slope) || !Float.isFinite(intercept)) {
      throw new IllegalArgumentException("a calibration is not a number");
    }
  }

  public float apply(float probability) {
    return slope == 1 && intercept == 0
        ? probability
        : (float) logistic(slope * logOdds(probability) + intercept);
  }

  /** The likeliest line. */
  public static Calibration fit(List<Outcome> outcomes) {
    double[] odds = outcomes.stream().mapToDouble(each -> logOdds(each.confidence())).toArray();
    // Newton's method. From a flat line, where the loss curves most, it does not overshoot.
    double a = 0;
    double b = 0;
    for (int step = 0; step < 25; step++) {
      double gradientA = PRIOR * (a - 1);
      double gradientB = PRIOR * b;
      double aa = PRIOR;
      double ab = 0;
      double bb = PRIOR;
      for (int i = 0; i < odds.length; i++) {
        double p = logistic(a * odds[i] + b);
        double miss = p - (outcomes.get(i).right() ? 1 : 0);
        gradientA += miss * odds[i];
        gradientB += miss;
        aa += p * (1 - p) * odds[i] * odds[i];
        ab += p * (1 - p) * odds[i];
        bb += p * (1 - p);
      }
      double determinant = aa * bb - ab * ab;
      a -= (bb * gradientA - ab * gradientB) / determinant;
      b -= (aa * gradientB - ab * gradientA) / determinant;
    }
    return new Calibration((float) a, (float) b);
  }

  /**
   * The expected calibration error, as a percentage: the gap between confidence and accuracy in ten
   * bins of equal width, weighted by their arcs.
   */
  public static double error(List<Outcome> outcomes) {
    double[] gaps = new double[BINS];
    for (Outcome outcome : outcomes) {
      int bin = Math.min(BINS - 1, (int) (outcome.confidence() * BINS));
      gaps[bin] += outcome.confidence() - (outcome.right() ? 1 : 0);
    }
    double total = 0;
    for (double gap : gaps) {
      total += Math.abs(gap);
    }
    return 100 * total / Math.max(1, outcomes.size());
  }

  // StrictMath gives the same bits before and after the JIT has compiled it.
  private static double logOdds(float probability) {
    double p = Math.max(1 - SUREST, Math.min(SUREST, probability));
    return StrictMath.log(p / (1 - p));
  }

  private static double logistic(double x) {
    return 1 / (1 + StrictMath.exp(-x));
  }
}
