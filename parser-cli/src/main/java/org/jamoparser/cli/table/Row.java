package org.jamoparser.cli.table;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/**
 * One row of a table.
 *
 * @param number from 1, across all tables
 * @param fields all of them, in order
 * @param header the columns as their file names them; empty for JSON
 */
record Row(long number, Table table, List<String> header, ObjectNode fields, String text) {}
