package org.jamoparser.dl4j.backend;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.ops.Sequences;

/**
 * Sequences of similar length as one [count × length] rectangle, with the padding last. ND4J has no
 * ragged arrays.
 *
 * @param members which of the sequences it holds, longest first
 */
record Padding(Sequences sequences, int[] members) {
  /** Padding that costs less than the calls for one more rectangle would. */
  private static final int FREE_SLOTS = 64;

  /** Rectangles that hold every sequence once, and are at least about half full. */
  static List<Padding> of(Sequences sequences) {
    int[] order = sequences.longestFirst();
    List<Padding> rectangles = new ArrayList<>();
    for (int first = 0, end = 0; first < order.length; first = end) {
      int length = sequences.length(order[first]);
      // Slots filled less slots padded.
      long surplus = FREE_SLOTS;
      while (end < order.length && (surplus += 2L * sequences.length(order[end]) - length) >= 0) {
        end++;
      }
      rectangles.add(new Padding(sequences, Arrays.copyOfRange(order, first, end)));
    }
    return rectangles;
  }

  int count() {
    return members.length;
  }

  int length() {
    return sequences.length(members[0]);
  }

  /**
   * For each slot, its row of the sequences, or {@link Rows#NONE} for padding.
   *
   * @param reversed turns each sequence round within its own length, so the padding stays last
   */
  int[] rows(boolean reversed) {
    int[] rows = new int[count() * length()];
    Arrays.fill(rows, Rows.NONE);
    for (int i = 0; i < count(); i++) {
      int start = sequences.start(members[i]);
      int length = sequences.length(members[i]);
      for (int step = 0; step < length; step++) {
        rows[i * length() + step] = start + (reversed ? length - 1 - step : step);
      }
    }
    return rows;
  }

  /** For each row of the sequences, its slot among those of all the rectangles in turn. */
  static int[] slots(List<Padding> rectangles, boolean reversed) {
    int[] slots = new int[rectangles.get(0).sequences().rows()];
    int slot = 0;
    for (Padding rectangle : rectangles) {
      for (int row : rectangle.rows(reversed)) {
        if (row != Rows.NONE) {
          slots[row] = slot;
        }
        slot++;
      }
    }
    return slots;
  }
}
