package org.jamoparser;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** A way to write sentences, which several threads may use at once. See {@link OutputFormat}. */
@FunctionalInterface
public interface SentenceFormat {
  /** Appends one sentence. */
  void append(Sentence sentence, StringBuilder out);

  /** {@return what {@link #write} would write} */
  default String format(List<Sentence> sentences) {
    var out = new ByteArrayOutputStream();
    try {
      write(sentences, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString(UTF_8);
  }

  /** Writes sentences in UTF-8, and leaves the stream open. */
  default void write(List<Sentence> sentences, OutputStream out) throws IOException {
    StringBuilder text = new StringBuilder(4096);
    for (Sentence sentence : sentences) {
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
