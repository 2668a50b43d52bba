package org.jamoparser.internal.text;

import java.util.Arrays;
import org.jamoparser.core.JamoException;

/** A linear model over hashed features. Stored as a version byte and then a byte a weight. */
public final class LinearBoundaryScorer implements BoundaryScorer {
  /** Changes with the features, since weights mean nothing under other ones. */
  private static final byte VERSION = 2;

  private static final float STEP = 1f / 24;

  private final byte[] table;

  private LinearBoundaryScorer(byte[] table) {
    this.table = table;
  }

  static LinearBoundaryScorer fromBytes(byte[] bytes) {
    if (bytes.length < 2 || bytes[0] != VERSION) {
      throw new JamoException(
          "The model's segmenter is "
              + (bytes.length < 2 ? "empty" : "of version " + bytes[0])
              + ", and this release reads version "
              + VERSION
              + ". Use the release that trained the model, or train it again.");
    }
    return new LinearBoundaryScorer(Arrays.copyOfRange(bytes, 1, bytes.length));
  }

  /** Rounds weights to the form that {@link Segmenter#fromBytes} reads. */
  public static byte[] toBytes(float[] weights) {
    byte[] bytes = new byte[1 + weights.length];
    bytes[0] = VERSION;
    for (int i = 0; i < weights.length; i++) {
      bytes[1 + i] = (byte) Math.max(-127, Math.min(127, Math.round(weights[i] / STEP)));
    }
    return bytes;
  }

  /** Where a feature's weight lies in a table of this size. */
  public static int slot(int feature, int size) {
    return (int) ((Integer.toUnsignedLong(feature) * size) >>> 32);
  }

  @Override
  public float answer(Question question, int[] features, int count, long offset) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += table[slot(features[i], table.length)];
    }
    return sum * STEP;
  }
}
