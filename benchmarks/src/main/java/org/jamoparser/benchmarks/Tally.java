package org.jamoparser.benchmarks;

import java.util.Arrays;

/** Requests that ended one way: their words and their latencies. */
final class Tally {
  private long[] nanoseconds = new long[1 << 16];
  private int count;
  private long words;

  void add(int sentenceWords, long latency) {
    if (count == nanoseconds.length) {
      nanoseconds = Arrays.copyOf(nanoseconds, 2 * count);
    }
    nanoseconds[count++] = latency;
    words += sentenceWords;
  }

  int count() {
    return count;
  }

  long words() {
    return words;
  }

  @Override
  public String toString() {
    return "%,d; median %.1f ms, 99th percentile %.1f ms"
        .formatted(count, milliseconds(0.5), milliseconds(0.99));
  }

  /** The latency that this share of the requests did not exceed, or NaN if there were none. */
  private double milliseconds(double share) {
    Arrays.sort(nanoseconds, 0, count);
    return count == 0 ? Double.NaN : nanoseconds[(int) Math.ceil(share * count) - 1] / 1e6;
  }
}
