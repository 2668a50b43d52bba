package org.jamoparser.internal.text;

/** A linear model over hashed features, at a byte a weight. */
public final class LinearBoundaryScorer implements BoundaryScorer {
  private static final float STEP = 1f / 24;

  final byte[] table;

  LinearBoundaryScorer(byte[] table) {
    this.table = table;
  }

  /** Rounds each weight to a byte. */
  public static LinearBoundaryScorer of(float[] weights) {
    byte[] table = new byte[weights.length];
    for (int i = 0; i < weights.length; i++) {
      table[i] = (byte) Math.max(-127, Math.min(127, Math.round(weights[i] / STEP)));
    }
    return new LinearBoundaryScorer(table);
  }

  /** Where a feature's weight lies in a table of this size. */
  public static int slot(int feature, int size) {
    return (int) ((Integer.toUnsignedLong(feature) * size) >>> 32);
  }

  @Override
  public float answer(Question question, int[] features, int count, float prior, long offset) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += table[slot(features[i], table.length)];
    }
    return prior + sum * STEP;
  }
}
