package org.jamoparser.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jamoparser.benchmarks.Texts.Text;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.model.Cost;
import org.jamoparser.internal.pipeline.BundledModel;

/** Raw text to trees. Our times are of whole processes; spaCy's leaves out its loading. */
final class Throughput {
  private static final String UNIT = "words/s";

  private Throughput() {}

  static void measure(Bench bench, Table table) throws IOException, InterruptedException {
    bench.prepareLauncher();
    Text text = bench.texts.paragraphs(10);
    Path script = Bench.named("PEER_SCRIPTS").resolve("spacy_speed.py");
    double spacy =
        bench
            .python(1, script, Bench.named("PEER_SPACY"), bench.texts.paragraphs(2).file())
            .figure();
    table.row("Text", "%,d words".formatted(text.words()));
    table.row("spaCy, one core, on the first fifth", spacy, UNIT);

    Path expected = bench.scratch.resolve("one.conllu");
    Path output = bench.scratch.resolve("other.conllu");
    double one = text.words() / parse(bench, 1, text).seconds(expected);
    table.row("`jamo parse`, one core", one, UNIT, spacy, "spaCy", "5 or more");
    shareOfCeiling(bench, table, expected, text.words() / one);
    double two = text.words() / parse(bench, 2, text).seconds(output);
    table.row("`jamo parse`, two cores", two, UNIT, one, "one core", "1.7 or more");
    same(table, "Output on two cores and on one", Files.mismatch(expected, output) < 0);

    Path jdk17 = Bench.named("JAVA17_HOME");
    bench.jamo(2, "parse").with("JAVA_HOME", jdk17).seconds();
    double old = text.words() / parse(bench, 1, text).with("JAVA_HOME", jdk17).seconds(output);
    table.row("`jamo parse`, one core, JDK 17", old, UNIT, spacy, "spaCy", "2.8 or more");
    same(table, "Output on JDK 17 and on this JDK", Files.mismatch(expected, output) < 0);

    String library = Library.class.getName();
    double plain = text.words() / bench.java(1, library, "stream", text.file()).seconds();
    table.row("Library, one core, no JVM flag", plain, UNIT, spacy, "spaCy", "1.2 or more");

    List<String> sentences = new ArrayList<>(bench.texts.sentences(1));
    List<String> inOrder = trees(bench, sentences);
    Collections.reverse(sentences);
    same(table, "Trees of sentences in either order", inOrder.equals(trees(bench, sentences)));
  }

  /** The ceiling is the rate of a core that did the uncached network's arithmetic and no more. */
  private static void shareOfCeiling(Bench bench, Table table, Path conllu, double seconds)
      throws IOException, InterruptedException {
    long cost = Cost.multiplyAdds(BundledModel.read());
    double ceiling = KernelRates.peak(bench) * 1e9 / cost;
    table.row("Ceiling, at %,d multiply-adds a token".formatted(cost), ceiling, "tokens/s");
    try (Stream<String> lines = Files.lines(conllu)) {
      long tokens = lines.filter(line -> !line.isEmpty() && !line.startsWith("#")).count();
      table.row(
          "`jamo parse`, one core, in tokens",
          tokens / seconds,
          "tokens/s",
          ceiling,
          "the ceiling",
          "");
    }
  }

  private static Job parse(Bench bench, int cores, Text text) {
    return bench.jamo(cores, "parse", "--threads", cores, text.file());
  }

  /** Each sentence's CoNLL-U without its comments and offsets, sorted. */
  private static List<String> trees(Bench bench, List<String> sentences)
      throws IOException, InterruptedException {
    Path input = bench.texts.write("order.txt", sentences, "\n").file();
    Path output = bench.scratch.resolve("order.conllu");
    bench.jamo(2, "parse", "--input", "lines", input).seconds(output);
    String rows = Files.readString(output).replaceAll("(?m)^#.*\n|TokenRange=[0-9:]+", "");
    return Pattern.compile("\n\n").splitAsStream(rows).sorted().toList();
  }

  private static void same(Table table, String name, boolean same) {
    if (!same) {
      throw new JamoException(name + ": different");
    }
    table.row(name, "identical");
  }
}
