package org.jamoparser.cli.treebank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.commons.math3.stat.inference.TTest;
import org.jamoparser.core.eval.Counts;
import org.junit.jupiter.api.Test;

class ComparisonTest {
  private static List<Counts> ofTenWords(double... correct) {
    return Arrays.stream(correct).mapToObj(right -> new Counts(10, 10, (int) right)).toList();
  }

  @Test
  void isTheTextbookPairedTestWhenSentencesAreEquallyLong() {
    double[] a = {9, 7, 8, 10, 6, 9, 8};
    double[] b = {8, 7, 5, 9, 7, 6, 8};
    Comparison comparison = Comparison.of(ofTenWords(a), ofTenWords(b));
    assertThat(comparison.difference()).isCloseTo(10, within(1e-9));
    assertThat(comparison.p()).isCloseTo(new TTest().pairedTTest(a, b), within(1e-9));
  }

  @Test
  void differencesThatNeverVaryAreCertain() {
    assertThat(Comparison.of(ofTenWords(5, 7), ofTenWords(5, 7)))
        .isEqualTo(new Comparison(60, 0, 0, 0, 1));
    assertThat(Comparison.of(ofTenWords(10, 10), ofTenWords(5, 5)))
        .isEqualTo(new Comparison(50, 50, 50, 50, 0));
  }

  @Test
  void theIntervalHoldsTheTrueDifference19TimesIn20() {
    Random random = new Random(1);
    int held = 0;
    for (int trial = 0; trial < 1000; trial++) {
      List<Counts> a = new ArrayList<>();
      List<Counts> b = new ArrayList<>();
      for (int sentence = 0; sentence < 60; sentence++) {
        int n = 1 + random.nextInt(25);
        a.add(new Counts(n, n, (int) random.doubles(n).filter(x -> x < 0.85).count()));
        b.add(new Counts(n, n, (int) random.doubles(n).filter(x -> x < 0.80).count()));
      }
      Comparison comparison = Comparison.of(a, b);
      held += comparison.low() <= 5 && 5 <= comparison.high() ? 1 : 0;
    }
    assertThat(held).isBetween(930, 970);
  }
}
