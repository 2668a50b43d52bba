package org.jamoparser.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;

/** A Markdown table on standard output, written a row at a time. */
final class Table {
  Table(String title) {
    System.out.printf(
        "%n### %s%n%n| Measurement | Result | Ratio | To | Goal |%n|---|--:|--:|---|---|%n", title);
  }

  void row(String name, String result) {
    System.out.printf("| %s | %s | | | |%n", name, result);
  }

  void row(String name, double value, String unit) {
    row(name, number(value) + " " + unit);
  }

  /** A row with the ratio of its value to that of another, which {@code to} names. */
  void row(String name, double value, String unit, double other, String to, String goal) {
    System.out.printf(
        "| %s | %s %s | %.2f | %s | %s |%n", name, number(value), unit, value / other, to, goal);
  }

  /** Three significant digits: timings repeat no better. */
  private static String number(double value) {
    BigDecimal rounded = new BigDecimal(value, new MathContext(3));
    return value >= 1000 ? "%,.0f".formatted(rounded) : rounded.toPlainString();
  }
}
