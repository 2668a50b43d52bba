package org.jamoparser.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** How long one sentence takes, warm and cold. */
final class Latency {
  private static final int WORDS = 15;
  private static final int SENTENCES = 2000;
  private static final String GOAL = "0.33 or less";

  private Latency() {}

  static void measure(Bench bench, Table table) throws IOException, InterruptedException {
    List<String> sentences =
        bench.texts.sentences(10).stream()
            .filter(sentence -> Texts.words(sentence) == WORDS)
            .limit(SENTENCES)
            .toList();
    Path file = bench.texts.write("sentences.txt", sentences, "\n").file();
    Path script = bench.checkout.resolve("benchmarks/spacy_latency.py");
    Path model = Bench.named("PEER_SPACY").resolve("out/model-last");

    double spacy = 1e3 * bench.python(1, script, model, file).figure();
    table.row("spaCy, a warm sentence of 15 words, one core", spacy, "ms");
    String library = Library.class.getName();
    int warmUp = bench.smoke ? 1 : 8;
    double fast =
        1e3 * bench.java(1, Bench.VECTOR_API, library, "sentences", file, warmUp).figure();
    table.row("Library, the same", fast, "ms", spacy, "spaCy", GOAL);
    double plain = 1e3 * bench.java(1, library, "sentences", file, warmUp).figure();
    table.row("Library, the same, no JVM flag", plain, "ms", spacy, "spaCy", "");

    bench.prepareLauncher();
    Path one = bench.texts.write("sentence.txt", sentences.subList(0, 1), "").file();
    double[] loads = new double[bench.smoke ? 1 : 5];
    double[] firsts = new double[loads.length];
    for (int i = 0; i < loads.length; i++) {
      loads[i] = bench.python(2, script, model).figure();
      firsts[i] = bench.jamo(2, "parse", one).secondsToFirstByte();
    }
    double load = Timings.median(loads);
    table.row("spaCy, import and load, two cores", load, "s");
    table.row(
        "`jamo parse`, first result, two cores", Timings.median(firsts), "s", load, "spaCy", GOAL);
  }
}
