package org.jamoparser.spark;

import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.SQLUserDefinedType;
import org.apache.spark.sql.types.UserDefinedType;

/**
 * Carries an analysis that is already in Spark's own encoding past the row serializer, whose checks
 * of each nested value would cost a fifth as much as parsing. It is unwrapped at once, so no schema
 * shows it. Not part of the API: it is public for Spark's generated code.
 */
public final class EncodedAnalysis extends UserDefinedType<EncodedAnalysis.Value> {
  private static final long serialVersionUID = 1;

  /** An analysis of this type. Spark 4.0 finds a value's type by this annotation alone. */
  @SQLUserDefinedType(udt = EncodedAnalysis.class)
  public record Value(InternalRow row) {}

  @Override
  public DataType sqlType() {
    return AnalysisRows.TYPE;
  }

  @Override
  public Class<Value> userClass() {
    return Value.class;
  }

  @Override
  public Object serialize(Value analysis) {
    return analysis.row();
  }

  @Override
  public Value deserialize(Object analysis) {
    return new Value((InternalRow) analysis);
  }
}
