package org.jamoparser.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jamoparser.benchmarks.Texts.Text;
import org.jamoparser.core.JamoException;

/** The Parquet job on two executor processes of one core each, beside the command on two cores. */
final class SparkCluster {
  private static final int MEGABYTES = 40;
  private static final String UNIT = "words/s a core";
  private static final Pattern SUMMARY = Pattern.compile("wrote \\d+ rows in (\\S+) s; 0 refused");

  private SparkCluster() {}

  static void measure(Bench bench, Table table) throws IOException, InterruptedException {
    Text text = bench.texts.paragraphs(MEGABYTES);
    Job spark = submit(bench, install(bench), text.file());
    bench.prepareLauncher();
    double words = text.words() / 2.0;
    Path trees = bench.scratch.resolve("spark.conllu");
    double command = words / bench.jamo(2, "parse", "--threads", 2, text.file()).seconds(trees);
    table.row("`jamo parse`, whole process, " + text.words() + " words", command, UNIT);

    Path output = bench.scratch.resolve("spark.txt");
    double whole = words / spark.seconds(output);
    Matcher summary = SUMMARY.matcher(Files.readString(output));
    if (!summary.find()) {
      throw new JamoException("the job did not parse every row: " + Files.readString(output));
    }
    double job = words / Double.parseDouble(summary.group(1));
    table.row("Spark, from reading to Parquet written", job, UNIT, command, "the command", "≥ 0.7");
    table.row("Spark, with the cluster's start and stop", whole, UNIT, command, "the command", "");
  }

  /** Builds the job and a Spark home: a folder of jars, and a file that says it is a release. */
  private static Path install(Bench bench) throws IOException, InterruptedException {
    Path home = Files.createDirectories(bench.scratch.resolve("spark"));
    Files.createFile(home.resolve("RELEASE"));
    bench
        .pinned(
            2,
            "mvn",
            "--batch-mode",
            "--file=" + bench.checkout,
            "--projects=parser-spark",
            "--also-make",
            "-Dquick",
            "-Dmaven.test.skip",
            "package",
            "dependency:copy-dependencies",
            "-DincludeScope=compile",
            "-DexcludeGroupIds=org.jamoparser",
            "-DoutputDirectory=" + home.resolve("jars"))
        .seconds();
    return home;
  }

  /** As spark-submit does, asks Spark's launcher for the command line, whose words end in NUL. */
  private static Job submit(Bench bench, Path home, Path text)
      throws IOException, InterruptedException {
    Job launcher =
        bench.java(
            2,
            "-cp",
            home.resolve("jars") + "/*",
            "org.apache.spark.launcher.Main",
            "org.apache.spark.deploy.SparkSubmit",
            "--master=local-cluster[2,1,2048]",
            "--executor-memory=2g",
            "--total-executor-cores=2",
            "--conf=spark.scheduler.minRegisteredResourcesRatio=1",
            "--conf=spark.ui.enabled=false",
            "--conf=spark.driver.host=127.0.0.1",
            bench.checkout.resolve("parser-spark/target/jamo-spark.jar"),
            text,
            bench.scratch.resolve("parquet"));
    Path output = bench.scratch.resolve("submit.txt");
    at(home, launcher).seconds(output);
    String[] words = Files.readString(output).split("\0\n", 2)[1].split("\0", -1);
    Object[] arguments = Arrays.copyOfRange(words, 1, words.length - 1);
    return at(home, bench.pinned(2, words[0], arguments));
  }

  private static Job at(Path home, Job job) {
    return job.with("SPARK_HOME", home)
        .with("SPARK_SCALA_VERSION", "2.13")
        .with("SPARK_LOCAL_IP", "127.0.0.1")
        .with("JAVA_HOME", System.getProperty("java.home"));
  }
}
