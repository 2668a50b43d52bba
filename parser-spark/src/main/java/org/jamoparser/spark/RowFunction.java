package org.jamoparser.spark;

import java.util.Arrays;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.catalyst.InternalRow;
import org.jspecify.annotations.Nullable;

/**
 * Analyses one cell at a time. It remembers the last, because Spark copies the call into a filter
 * on its result, and would so parse each row twice.
 */
final class RowFunction implements UDF1<byte @Nullable [], EncodedAnalysis.Value> {
  private static final long serialVersionUID = 1;

  private record Answer(byte @Nullable [] cell, InternalRow analysis) {}

  private final Broadcast<SharedParser> parser;
  private transient @Nullable Answer last;

  RowFunction(Broadcast<SharedParser> parser) {
    this.parser = parser;
  }

  @Override
  public EncodedAnalysis.Value call(byte @Nullable [] cell) {
    Answer answer = last;
    if (answer == null || !Arrays.equals(answer.cell, cell)) {
      Batch batch = new Batch();
      batch.add(cell);
      // A copy, since Spark may put the next row into the same array.
      byte[] kept = cell == null ? null : cell.clone();
      answer = new Answer(kept, batch.analyse(parser.value().get()).get(0));
      last = answer;
    }
    return new EncodedAnalysis.Value(answer.analysis);
  }
}
