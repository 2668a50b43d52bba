package org.jamoparser.benchmarks;

import java.io.IOException;
import org.jamoparser.benchmarks.Texts.Text;

/** Parsing in a small heap, at two sizes of input. */
final class HeapBenchmarks {
  private HeapBenchmarks() {}

  static void measure(Bench bench, Table table, int smallMegabytes, int largeMegabytes)
      throws IOException, InterruptedException {
    bench.prepareLauncher();
    for (boolean singleLine : new boolean[] {false, true}) {
      String name =
          "%d MB " + (singleLine ? "on one line" : "of paragraphs") + ", -Xmx128m, two cores";
      double small = seconds(bench, smallMegabytes, singleLine);
      table.row(name.formatted(smallMegabytes), small, "s");
      double large = seconds(bench, largeMegabytes, singleLine);
      String goal = "about " + largeMegabytes / smallMegabytes + " or less";
      table.row(name.formatted(largeMegabytes), large, "s", small, smallMegabytes + " MB", goal);
    }
  }

  private static double seconds(Bench bench, int megabytes, boolean singleLine)
      throws IOException, InterruptedException {
    Text text = singleLine ? bench.texts.singleLine(megabytes) : bench.texts.paragraphs(megabytes);
    return bench.jamo(2, "parse", text.file()).heap("128m").seconds();
  }
}
