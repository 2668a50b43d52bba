package org.jamoparser.cli.treebank;

import java.util.List;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.eval.Counts;

/**
 * How far one system's score lies above another's, in points, by a t-test paired over sentences.
 *
 * @param low the lower end of the difference's 95% confidence interval
 * @param p the two-sided p-value of no difference
 */
public record Comparison(double other, double difference, double low, double high, double p) {
  /** Compares two systems' counts within the same gold sentences. */
  static Comparison of(List<Counts> system, List<Counts> other) {
    int n = system.size();
    if (n < 2) {
      throw new JamoException("--against needs at least two gold sentences, got " + n);
    }
    Counts systemTotal = Counts.sum(system);
    Counts otherTotal = Counts.sum(other);
    SummaryStatistics influences = new SummaryStatistics();
    for (int i = 0; i < n; i++) {
      influences.addValue(
          influence(system.get(i), systemTotal) - influence(other.get(i), otherTotal));
    }
    double difference = systemTotal.f1() - otherTotal.f1();
    double error = Math.sqrt(n * influences.getVariance());
    TDistribution t = new TDistribution(n - 1);
    double margin = t.inverseCumulativeProbability(0.975) * error;
    double p = difference == 0 ? 1 : 2 * t.cumulativeProbability(-Math.abs(difference) / error);
    return new Comparison(otherTotal.f1(), difference, difference - margin, difference + margin, p);
  }

  /**
   * A score is a ratio of sums and not a mean, since long sentences weigh more. To first order (the
   * delta method) its sampling error is the sum of these terms.
   */
  private static double influence(Counts sentence, Counts total) {
    return (200.0 * sentence.correct() - total.f1() * (sentence.gold() + sentence.system()))
        / Math.max(1, total.gold() + total.system());
  }
}
