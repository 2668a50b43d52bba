package org.jamoparser.benchmarks;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.jamoparser.benchmarks.Retrieval.Result;

/** BM25 on KorQuAD, with our default analyser and with Nori's. */
final class SearchQuality {
  private SearchQuality() {}

  static void measure(Bench bench, Table table) throws IOException, InterruptedException {
    Result nori = Retrieval.run(bench, "nori");
    Result jamo = Retrieval.run(bench, "jamo");
    table.row("Paragraphs", "%,d".formatted(jamo.paragraphs()));
    compare(table, "held out, as typed", nori.heldOut(), jamo.heldOut());
    compare(table, "held out, spaces removed", nori.heldOutUnspaced(), jamo.heldOutUnspaced());
    compare(table, "tuning half, as typed", nori.tuning(), jamo.tuning());
    double size = nori.indexBytes() / 1e6;
    table.row("Index, Nori", size, "MB");
    table.row("Index, jamo", jamo.indexBytes() / 1e6, "MB", size, "Nori", "");
    double speed = nori.wordsPerSecond();
    table.row("Indexing on one core, Nori", speed, "words/s");
    table.row("Indexing on one core, jamo", jamo.wordsPerSecond(), "words/s", speed, "Nori", "");
  }

  /** The interval is 95%, from the differences of the questions, taken as independent. */
  private static void compare(Table table, String name, List<Double> nori, List<Double> jamo) {
    double gain = mean(jamo) - mean(nori);
    double squares =
        IntStream.range(0, jamo.size())
            .mapToDouble(i -> Math.pow(jamo.get(i) - nori.get(i) - gain, 2))
            .sum();
    table.row(
        "MRR@10, %s, %,d questions".formatted(name, jamo.size()),
        "Nori %.4f, jamo %.4f: %+.4f ± %.4f"
            .formatted(mean(nori), mean(jamo), gain, 1.96 * Math.sqrt(squares) / jamo.size()));
  }

  private static double mean(List<Double> values) {
    return values.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
  }
}
