package org.jamoparser.spark;

import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.UserDefinedType;

/**
 * Carries an analysis that is already in Spark's own encoding past the row serializer, whose checks
 * of each nested value would cost a fifth as much as parsing. It is unwrapped at once, so no schema
 * shows it. Not part of the API: it is public for Spark's generated code.
 */
public final class EncodedAnalysis extends UserDefinedType<InternalRow> {
  private static final long serialVersionUID = 1;

  @Override
  public DataType sqlType() {
    return AnalysisRows.TYPE;
  }

  @Override
  public Class<InternalRow> userClass() {
    return InternalRow.class;
  }

  @Override
  public Object serialize(InternalRow analysis) {
    return analysis;
  }

  @Override
  public InternalRow deserialize(Object analysis) {
    return (InternalRow) analysis;
  }
}
