package org.jamoparser.core.eval;

import java.util.List;

/** How many items gold has, how many the system has, and how many of those are right. */
public record Counts(int gold, int system, int correct) {
  public static Counts sum(List<Counts> parts) {
    return parts.stream().reduce(new Counts(0, 0, 0), Counts::plus);
  }

  Counts plus(Counts other) {
    return new Counts(gold + other.gold, system + other.system, correct + other.correct);
  }

  /** As a percentage. */
  public double precision() {
    return percent(correct, system);
  }

  /** As a percentage. */
  public double recall() {
    return percent(correct, gold);
  }

  /** As a percentage. It is plain accuracy when both sides have the same words. */
  public double f1() {
    return percent(2.0 * correct, gold + system);
  }

  private static double percent(double part, int whole) {
    return whole == 0 ? 0 : 100 * (part / whole);
  }
}
