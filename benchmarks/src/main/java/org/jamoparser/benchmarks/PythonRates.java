package org.jamoparser.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jamoparser.benchmarks.Texts.Text;
import org.jamoparser.core.io.TextFiles;

/** The Python package against the command, as whole processes on two cores. */
final class PythonRates {
  private static final String UNIT = "words/s";

  private PythonRates() {}

  static void measure(Bench bench, Table table) throws IOException, InterruptedException {
    Path python = install(bench);
    bench.prepareLauncher();
    List<String> reviews;
    try (BufferedReader lines = TextFiles.open(Bench.data("raw/nsmc.txt.xz"), UTF_8)) {
      int count = bench.smoke ? 200 : 100_000;
      reviews = lines.lines().filter(line -> !line.isBlank()).distinct().limit(count).toList();
    }
    Text text = bench.texts.write("reviews.txt", reviews, "\n\n");
    table.row("Text", "%,d reviews, %,d words".formatted(reviews.size(), text.words()));
    double command = text.words() / bench.jamo(2, "parse", "--threads=2", text.file()).seconds();
    table.row("`jamo parse`", command, UNIT);

    Path script = bench.checkout.resolve("benchmarks/parse_reviews.py");
    for (String counted : List.of("morphemes", "tokens")) {
      Job job =
          bench
              .pinned(2, python, script, text.file(), counted)
              .with("JAVA_HOME", System.getProperty("java.home"));
      String name = "`parse_all`, then counting the " + counted;
      table.row(name, text.words() / job.seconds(), UNIT, command, "the command", "0.7 or more");
    }
  }

  /** Installs the package from the checkout in a new environment, once, and returns its Python. */
  static Path install(Bench bench) throws IOException, InterruptedException {
    Path environment = bench.scratch.resolve("venv");
    Path python = environment.resolve("bin/python");
    if (!Files.exists(python)) {
      bench.pinned(2, "python3", "-m", "venv", environment).seconds();
      bench.pinned(2, python, "-m", "pip", "install", bench.checkout.resolve("python")).seconds();
    }
    return python;
  }
}
