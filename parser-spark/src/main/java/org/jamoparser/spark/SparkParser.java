package org.jamoparser.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.udf;
import static org.apache.spark.sql.functions.unwrap_udt;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.util.QuotingUtils;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jamoparser.Parser;
import org.jamoparser.core.JamoException;

/**
 * Analyses a column of Korean text. Make one on the driver and reuse it: each executor loads its
 * model once. A row that is null or refused gets an {@code error} and does not fail the job.
 */
public final class SparkParser {
  /** The type of an analysis: {@code sentences}, or else {@code error}. */
  public static final StructType TYPE = AnalysisRows.TYPE;

  private final SparkSession spark;
  final Broadcast<SharedParser> parser;

  private SparkParser(SparkSession spark, SharedParser shared) {
    this.spark = spark;
    this.parser = JavaSparkContext.fromSparkContext(spark.sparkContext()).broadcast(shared);
  }

  /** Returns a parser with the bundled model. */
  public static SparkParser load(SparkSession spark) {
    return new SparkParser(spark, new SharedParser(null, List.of()));
  }

  /** Returns a parser with a model file on the driver, which is checked now and then sent out. */
  public static SparkParser load(SparkSession spark, Path model) {
    Parser.load(model);
    try {
      return new SparkParser(spark, new SharedParser(Files.readAllBytes(model), List.of()));
    } catch (IOException e) {
      throw new JamoException("cannot read " + model + ": " + e, e);
    }
  }

  /** Returns a parser that draws its trees in another of the model's schemes, checked now. */
  public SparkParser withScheme(String name) {
    parser.value().get().withScheme(name);
    return new SparkParser(spark, parser.value().withScheme(name));
  }

  /** Returns a parser with this one's model and these user dictionary lines, checked now. */
  public SparkParser withDictionary(List<String> lines) {
    parser.value().get().withDictionary(lines);
    return new SparkParser(spark, parser.value().withDictionary(lines));
  }

  /**
   * Adds the analysis of {@code text} as the column {@code name}, or replaces a column of that
   * name. Neighbouring rows are parsed together, which is the faster way for short ones.
   */
  public Dataset<Row> addColumn(Dataset<Row> rows, String name, Column text) {
    Dataset<Row> staged = rows.withColumn(name, bytes(text));
    int column = staged.schema().fieldIndex(name);
    StructField[] fields = staged.schema().fields().clone();
    fields[column] = DataTypes.createStructField(name, new EncodedAnalysis(), false);
    Broadcast<SharedParser> shared = parser;
    MapPartitionsFunction<Row, Row> analyse =
        partition -> new AnalysedPartition(partition, column, shared.value().get());
    Dataset<Row> encoded = staged.mapPartitions(analyse, Encoders.row(new StructType(fields)));
    return encoded.withColumn(name, unwrap_udt(col(QuotingUtils.quoteIdentifier(name))));
  }

  /** Registers a SQL function from text to its analysis. It parses a row's sentences together. */
  public void register(String function) {
    UserDefinedFunction encoded =
        udf(new RowFunction(parser), new EncodedAnalysis()).withName(function);
    SqlFunctions.register(spark, function, text -> unwrap_udt(encoded.apply(bytes(text))));
  }

  private static Column bytes(Column text) {
    return text.cast(DataTypes.StringType).cast(DataTypes.BinaryType);
  }
}
