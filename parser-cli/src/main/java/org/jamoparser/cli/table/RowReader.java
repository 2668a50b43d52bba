package org.jamoparser.cli.table;

import org.jspecify.annotations.Nullable;

/** Reads a table's rows in order. */
interface RowReader {
  /** Returns the next row under this number, or null at the end. */
  @Nullable Row next(long number);
}
