package org.jamoparser.cli.output;

import java.util.List;

/** Writes sentences so that the outputs of successive batches join into one. Thread-safe. */
@FunctionalInterface
public interface Format {
  void append(Parsed sentence, StringBuilder out);

  default String render(List<Parsed> batch) {
    int tokens = 0;
    for (Parsed sentence : batch) {
      tokens += sentence.size();
    }
    StringBuilder out = new StringBuilder(128 * tokens);
    for (Parsed sentence : batch) {
      append(sentence, out);
    }
    return out.toString();
  }
}
