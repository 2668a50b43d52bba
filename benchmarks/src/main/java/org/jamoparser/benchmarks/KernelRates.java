package org.jamoparser.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** Runs the JMH benchmarks on one core, and sets each against the core's peak. */
final class KernelRates {
  private static final String UNIT = "G multiply-adds/s";

  private KernelRates() {}

  static void measure(Bench bench, Table table) throws IOException, InterruptedException {
    double peak = peak(bench);
    table.row("Peak of one core", peak, UNIT);
    for (boolean vectors : new boolean[] {true, false}) {
      for (JsonNode result : jmh(bench, "KernelBenchmarks", vectors)) {
        String name =
            "%s %s, %s"
                .formatted(
                    result.required("benchmark").asString().endsWith("lstm") ? "BiLSTM" : "Product",
                    result.requiredAt("/params/shape").asString().replace("x", " × "),
                    vectors ? "Vector API" : "no JVM flag");
        table.row(name, rate(result), UNIT, peak, "the peak", "");
      }
    }
  }

  /** A core's peak, in thousand millions of multiply-adds a second. */
  static double peak(Bench bench) throws IOException, InterruptedException {
    return rate(jmh(bench, "PeakBenchmark", true).get(0));
  }

  private static double rate(JsonNode result) {
    return result.requiredAt("/secondaryMetrics/multiplyAdds/score").asDouble() / 1e9;
  }

  private static JsonNode jmh(Bench bench, String benchmarks, boolean vectors)
      throws IOException, InterruptedException {
    Path results = bench.scratch.resolve("jmh.json");
    String time = bench.smoke ? "20ms" : "400ms";
    List<Object> command = new ArrayList<>(vectors ? List.of(Bench.VECTOR_API) : List.of());
    command.addAll(List.of("org.openjdk.jmh.Main", benchmarks, "-f", 1, "-foe", true));
    command.addAll(
        List.of("-wi", 4, "-w", time, "-i", 3, "-r", time, "-rf", "json", "-rff", results));
    bench.java(1, command.toArray()).seconds();
    return new ObjectMapper().readTree(results.toFile());
  }
}
