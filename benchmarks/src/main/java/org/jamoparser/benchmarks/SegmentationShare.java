package org.jamoparser.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.List;
import org.jamoparser.OutputFormat;
import org.jamoparser.Parser;
import org.jamoparser.SentenceReader;
import org.jamoparser.TextSource;

/**
 * Prints the share of the way from raw text to CoNLL-U that reading and segmentation take, by the
 * thread's own CPU time. Arguments: a text to warm up on, another to time, and optionally a model.
 */
public final class SegmentationShare {
  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

  private SegmentationShare() {}

  public static void main(String[] arguments) throws IOException {
    Parser parser = arguments.length > 2 ? Parser.load(Path.of(arguments[2])) : Parser.load();
    share(parser, Path.of(arguments[0]));
    System.out.printf("%.1f%%%n", 100 * share(parser, Path.of(arguments[1])));
  }

  private static double share(Parser parser, Path text) throws IOException {
    long segmenting = 0;
    long start = CLOCK.getCurrentThreadCpuTime();
    try (SentenceReader reader = parser.reader(TextSource.of(text, UTF_8))) {
      for (boolean last = false; !last; ) {
        long before = CLOCK.getCurrentThreadCpuTime();
        SentenceReader.Batch batch = reader.readBatch();
        segmenting += CLOCK.getCurrentThreadCpuTime() - before;
        OutputFormat.CONLLU.write(
            parser.parseBatches(List.of(batch)).get(0), OutputStream.nullOutputStream());
        last = batch.isLast();
      }
    }
    return (double) segmenting / (CLOCK.getCurrentThreadCpuTime() - start);
  }
}
