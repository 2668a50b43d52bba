/** Parses one field of each row of a table, and keeps the row's other fields with the result. */
@NullMarked
package org.jamoparser.cli.table;

import org.jspecify.annotations.NullMarked;
