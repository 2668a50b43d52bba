package org.jamoparser.spark;

import java.util.function.UnaryOperator;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.classic.ExpressionUtils;
import org.jamoparser.core.JamoException;

/** Gives a column expression a name in SQL, which Spark's public API does only for a bare UDF. */
final class SqlFunctions {
  private SqlFunctions() {}

  static void register(SparkSession spark, String name, UnaryOperator<Column> function) {
    var classic = (org.apache.spark.sql.classic.SparkSession) spark;
    classic
        .sessionState()
        .functionRegistry()
        .createOrReplaceTempFunction(
            name,
            arguments -> {
              if (arguments.size() != 1) {
                throw new JamoException(
                    name + ": expected one argument, found " + arguments.size());
              }
              return classic.expression(function.apply(ExpressionUtils.column(arguments.head())));
            },
            "java_udf");
  }
}
