package org.jamoparser.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Writes sentences so that the outputs of successive batches join into one. Thread-safe. */
@FunctionalInterface
public interface Format {
  void append(Parsed sentence, StringBuilder out);

  /** Writes a batch in UTF-8. */
  default void write(List<Parsed> batch, OutputStream out) throws IOException {
    StringBuilder text = new StringBuilder(4096);
    for (Parsed sentence : batch) {
      append(sentence, text);
      // In parts, since copies of the longest sentence would take megabytes each.
      for (int from = 0, to; from < text.length(); from = to) {
        to = Math.min(text.length(), from + 16_384);
        to += to < text.length() && Character.isLowSurrogate(text.charAt(to)) ? 1 : 0;
        out.write(text.substring(from, to).getBytes(UTF_8));
      }
      text.setLength(0);
    }
  }
}
