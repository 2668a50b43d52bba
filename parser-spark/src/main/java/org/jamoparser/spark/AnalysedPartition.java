package org.jamoparser.spark;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.catalyst.InternalRow;
import org.jamoparser.Parser;

/** A partition's rows with one column's text replaced by its analysis, read a batch ahead. */
final class AnalysedPartition implements Iterator<Row> {
  private final Iterator<Row> input;
  private final int column;
  private final Parser parser;
  private final Queue<Row> ready = new ArrayDeque<>();

  AnalysedPartition(Iterator<Row> input, int column, Parser parser) {
    this.input = input;
    this.column = column;
    this.parser = parser;
  }

  @Override
  public boolean hasNext() {
    return !ready.isEmpty() || input.hasNext();
  }

  @Override
  public Row next() {
    if (ready.isEmpty()) {
      analyseBatch();
    }
    return ready.remove();
  }

  private void analyseBatch() {
    List<Object[]> rows = new ArrayList<>();
    Batch batch = new Batch();
    while (!batch.isFull() && input.hasNext()) {
      Row row = input.next();
      Object[] cells = new Object[row.size()];
      Arrays.setAll(cells, row::get);
      rows.add(cells);
      batch.add((byte[]) cells[column]);
    }
    Iterator<InternalRow> analyses = batch.analyse(parser).iterator();
    for (Object[] cells : rows) {
      cells[column] = new EncodedAnalysis.Value(analyses.next());
      ready.add(RowFactory.create(cells));
    }
  }
}
