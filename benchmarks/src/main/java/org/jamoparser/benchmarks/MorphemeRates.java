package org.jamoparser.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.lucene.analysis.ko.KoreanTokenizer;
import org.jamoparser.benchmarks.Texts.Text;

/** Morphemes without trees, on one core. Only Kiwi's time leaves out its loading. */
public final class MorphemeRates {
  private static final String UNIT = "words/s";

  private MorphemeRates() {}

  static void measure(Bench bench, Table table) throws IOException, InterruptedException {
    bench.prepareLauncher();
    Text text = bench.texts.paragraphs(10);
    Text fifth = bench.texts.paragraphs(2);
    Path script = bench.checkout.resolve("benchmarks/kiwi_speed.py");
    double kiwi =
        fifth.words() / bench.pinned(1, Bench.named("PEER_KIWI"), script, fifth.file()).figure();
    double nori =
        text.words() / bench.java(1, MorphemeRates.class.getName(), text.file()).seconds();
    table.row("Text", "%,d words".formatted(text.words()));
    table.row("Kiwi, on the first fifth", kiwi, UNIT);
    table.row("Nori's tokenizer", nori, UNIT);

    double full = text.words() / bench.jamo(1, "parse", "--threads=1", text.file()).seconds();
    table.row("`jamo parse`", full, UNIT);
    double fast =
        text.words() / bench.jamo(1, "parse", "--threads=1", "--no-tree", text.file()).seconds();
    table.row("`jamo parse --no-tree`", fast, UNIT, full, "with trees", "1.5 or more");
    table.row("The same", fast, UNIT, kiwi, "Kiwi", "2 or more");
    table.row("The same", fast, UNIT, nori, "Nori", "");
  }

  /** Runs Nori over a file, and prints its number of morphemes. */
  public static void main(String[] args) throws IOException {
    try (var nori = new KoreanTokenizer()) {
      nori.setReader(Files.newBufferedReader(Path.of(args[0])));
      nori.reset();
      long count = 0;
      while (nori.incrementToken()) {
        count++;
      }
      nori.end();
      System.out.println(count);
    }
  }
}
