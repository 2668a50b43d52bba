package org.jamoparser.cudnn;

import java.util.Arrays;
import org.jamoparser.core.ops.Rows;

/**
 * {@link Rows} turned round, so that one thread can own a table row's gradient and add to it in a
 * fixed order.
 *
 * @param targets the table rows that are used, each once
 * @param starts where the sources of each start; one more entry gives their end
 * @param sources result rows, rising within each table row's run
 */
record ScatterIndex(int[] targets, int[] starts, int[] sources) {
  /** One index that makes partial sums, and one that adds those to the targets. */
  record Stages(ScatterIndex parts, ScatterIndex rest) {}

  static ScatterIndex of(Rows rows, int tableSize) {
    int[] indices = rows.indices();
    int[] tableRows = new int[Math.min(indices.length, tableSize)];
    int used = 0;
    // For each table row: first how many users it has, then where its next user goes.
    int[] cursors = new int[tableSize];
    for (int index : indices) {
      if (index != Rows.NONE && cursors[index]++ == 0) {
        tableRows[used++] = index;
      }
    }
    int[] starts = new int[used + 1];
    for (int i = 0; i < used; i++) {
      starts[i + 1] = starts[i] + cursors[tableRows[i]];
      cursors[tableRows[i]] = starts[i];
    }
    int[] users = new int[starts[used]];
    for (int i = 0; i < indices.length; i++) {
      if (indices[i] != Rows.NONE) {
        users[cursors[indices[i]]++] = i / rows.terms();
      }
    }
    return new ScatterIndex(Arrays.copyOf(tableRows, used), starts, users);
  }

  int longestSum() {
    int longest = 0;
    for (int i = 0; i < targets.length; i++) {
      longest = Math.max(longest, starts[i + 1] - starts[i]);
    }
    return longest;
  }

  /** The same sums, in parts of at most {@code most} sources. */
  Stages inParts(int most) {
    int[] firstParts = new int[targets.length + 1];
    int[] partStarts = new int[targets.length + sources.length / most + 1];
    int parts = 0;
    for (int i = 0; i < targets.length; i++) {
      for (int start = starts[i]; start < starts[i + 1]; start += most) {
        partStarts[parts++] = start;
      }
      firstParts[i + 1] = parts;
    }
    partStarts[parts] = sources.length;
    int[] inOrder = new int[parts];
    Arrays.setAll(inOrder, part -> part);
    return new Stages(
        new ScatterIndex(inOrder, Arrays.copyOf(partStarts, parts + 1), sources),
        new ScatterIndex(targets, firstParts, inOrder));
  }
}
