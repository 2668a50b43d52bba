package org.jamoparser.core.network;

import org.jamoparser.core.vocabulary.Vocabulary;

/**
 * Frozen pre-trained vectors at a byte a weight.
 *
 * @param keys most frequent first
 * @param values [keys × dimensions], in steps of {@link #STEP}
 */
public record VectorTable(Unit unit, Vocabulary keys, int dimensions, byte[] values) {
  /** Rows are scaled to a mean square of one, so this covers five deviations. */
  private static final float STEP = 0.04f;

  /** Which key a word takes. */
  public enum Unit {
    /** The word itself. */
    WORD,
    /** Its longest prefix that is a key. */
    STEM,
    /** Its longest suffix that is a key. */
    ENDING
  }

  public static VectorTable quantise(Unit unit, Vocabulary keys, int dimensions, float[] rows) {
    byte[] values = new byte[keys.size() * dimensions];
    for (int at = 0; at < values.length; at += dimensions) {
      double squares = 0;
      for (int i = at; i < at + dimensions; i++) {
        squares += (double) rows[i] * rows[i];
      }
      double scale = squares == 0 ? 0 : Math.sqrt(dimensions / squares) / STEP;
      for (int i = at; i < at + dimensions; i++) {
        values[i] = (byte) Math.max(-127, Math.min(127, Math.round(rows[i] * scale)));
      }
    }
    return new VectorTable(unit, keys, dimensions, values);
  }

  /** The row that a word takes, or {@link Vocabulary#ABSENT}. */
  public int find(String word) {
    int n = word.length();
    int id = keys.indexOf(word);
    for (int cut = 1; cut < n && id == Vocabulary.ABSENT && unit != Unit.WORD; cut++) {
      id = unit == Unit.STEM ? keys.indexOf(word, 0, n - cut) : keys.indexOf(word, cut, n);
    }
    return id;
  }

  public void copyRow(int id, float[] target, int at) {
    for (int i = 0; i < dimensions; i++) {
      target[at + i] = values[id * dimensions + i] * STEP;
    }
  }
}
