package org.jamoparser.core.ops;

import java.util.Arrays;

/** Splits consecutive rows into sequences, none empty: the words of sentences, say. */
public final class Sequences {
  private final int[] starts;

  public Sequences(int... lengths) {
    starts = new int[lengths.length + 1];
    for (int i = 0; i < lengths.length; i++) {
      if (lengths[i] < 1) {
        throw new IllegalArgumentException("sequence " + i + " is empty");
      }
      starts[i + 1] = starts[i] + lengths[i];
    }
  }

  public int count() {
    return starts.length - 1;
  }

  /** The first row of a sequence; {@code start(count())} is {@link #rows}. */
  public int start(int sequence) {
    return starts[sequence];
  }

  public int length(int sequence) {
    return starts[sequence + 1] - starts[sequence];
  }

  public int rows() {
    return starts[count()];
  }

  /** The sequence that each row lies in. */
  public int[] owners() {
    int[] owners = new int[rows()];
    for (int sequence = 0; sequence < count(); sequence++) {
      Arrays.fill(owners, starts[sequence], starts[sequence + 1], sequence);
    }
    return owners;
  }

  /** The sequences by falling length; ties keep their order. */
  public int[] longestFirst() {
    long[] keys = new long[count()];
    for (int sequence = 0; sequence < keys.length; sequence++) {
      keys[sequence] = (long) -length(sequence) << 32 | sequence;
    }
    Arrays.sort(keys);
    int[] order = new int[keys.length];
    for (int i = 0; i < order.length; i++) {
      order[i] = (int) keys[i];
    }
    return order;
  }
}
