package org.jamoparser.spark;

import static org.apache.spark.sql.functions.col;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import org.apache.spark.SparkConf;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jamoparser.core.JamoException;

/** The job that turns a folder of text into Parquet, a row for each line that is not blank. */
public final class TextToParquet {
  /**
   * With little inlining, as in the launcher, the compiler is done sooner. With a heap that grows
   * early and never shrinks, Parquet's large buffers do not keep the collector marking.
   */
  static final String EXECUTOR_OPTIONS =
      "-XX:FreqInlineSize=50 -XX:InlineSmallCode=600 -XX:MinHeapFreeRatio=70 -XX:MaxHeapFreeRatio=100";

  private TextToParquet() {}

  /**
   * Takes optionally a scheme, then the input folder, a new output folder, and optionally a model.
   */
  public static void main(String[] given) {
    boolean named = given.length >= 2 && given[0].equals("--scheme");
    String[] args = Arrays.copyOfRange(given, named ? 2 : 0, given.length);
    if (args.length < 2 || args.length > 3) {
      System.err.println(
          "usage: spark-submit jamo-spark.jar [--scheme NAME] TEXT_FOLDER PARQUET_FOLDER [MODEL]");
      System.exit(2);
    }
    try (SparkSession spark = SparkSession.builder().config(defaults()).getOrCreate()) {
      SparkParser parser =
          args.length == 2 ? SparkParser.load(spark) : SparkParser.load(spark, Path.of(args[2]));
      System.out.println(
          run(spark, named ? parser.withScheme(given[1]) : parser, args[0], args[1]));
    } catch (Exception e) { // Scala does not declare Spark's checked exception.
      if (!(e instanceof JamoException || e instanceof AnalysisException)) {
        throw new IllegalStateException(e);
      }
      System.err.println("jamo: " + e.getMessage());
      System.exit(1);
    }
  }

  /** Settings that suit parsing, wherever the user gives none. */
  private static SparkConf defaults() {
    return new SparkConf()
        // Spark's 4 MB would leave cores idle: that much text is many seconds of parsing.
        .setIfMissing("spark.sql.files.openCostInBytes", "64k")
        .setIfMissing("spark.executor.extraJavaOptions", EXECUTOR_OPTIONS);
  }

  /** Returns a line that says what was written. */
  static String run(SparkSession spark, SparkParser parser, String input, String output) {
    Dataset<Row> lines =
        spark
            .read()
            .option("recursiveFileLookup", true)
            .text(input)
            .select(col("_metadata.file_path").as("file"), col("value").as("text"))
            .where(col("text").rlike("(?U)\\S"));
    long start = System.nanoTime();
    parser.addColumn(lines, "analysis", col("text")).write().parquet(output);
    double seconds = (System.nanoTime() - start) / 1e9;
    Row totals =
        spark
            .read()
            .parquet(output)
            .selectExpr("count(*)", "count(analysis.error)", "min(file || ': ' || analysis.error)")
            .first();
    return String.format(
        Locale.ROOT,
        "wrote %d rows in %.1f s; %d refused%s",
        totals.getLong(0),
        seconds,
        totals.getLong(1),
        totals.isNullAt(2) ? "" : ", such as " + totals.getString(2));
  }
}
