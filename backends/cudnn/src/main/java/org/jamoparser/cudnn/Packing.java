package org.jamoparser.cudnn;

import org.jamoparser.core.ops.Sequences;

/**
 * cuDNN's packed order: the first row of every sequence, longest first, then the second row of
 * those that have one, and so on.
 *
 * @param lengths of the sequences, longest first
 * @param positions for each packed row, its position in the sequences
 * @param packedRows for each position, its packed row
 */
record Packing(int[] lengths, int[] positions, int[] packedRows) {
  static Packing of(Sequences sequences) {
    int[] order = sequences.longestFirst();
    int[] lengths = new int[order.length];
    for (int i = 0; i < order.length; i++) {
      lengths[i] = sequences.length(order[i]);
    }
    int[] positions = new int[sequences.rows()];
    int[] packedRows = new int[sequences.rows()];
    int row = 0;
    for (int time = 0; time < lengths[0]; time++) {
      for (int i = 0; i < order.length && time < lengths[i]; i++) {
        int position = sequences.start(order[i]) + time;
        positions[row] = position;
        packedRows[position] = row++;
      }
    }
    return new Packing(lengths, positions, packedRows);
  }

  /** One value for each position, put in packed order. */
  int[] pack(int[] values) {
    int[] packed = new int[positions.length];
    for (int row = 0; row < packed.length; row++) {
      packed[row] = values[positions[row]];
    }
    return packed;
  }
}
