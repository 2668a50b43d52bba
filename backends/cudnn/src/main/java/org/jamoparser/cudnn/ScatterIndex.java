package org.jamoparser.cudnn;

import java.util.Arrays;
import org.jamoparser.core.ops.Rows;

/**
 * {@link Rows} turned round, so that one thread can own a table row's gradient and add to it in a
 * fixed order.
 *
 * @param tableRows the table rows that are used, each once
 * @param starts where the users of each start; one more entry gives their end
 * @param users result rows, rising within each table row's run
 */
record ScatterIndex(int[] tableRows, int[] starts, int[] users) {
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
}
