package org.jamoparser.cli.server;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Supplier;
import org.jamoparser.cli.input.Source;
import org.jamoparser.cli.output.Parsed;

/**
 * What a request asks for, in either protocol. Its answer is {@code opening}, then what {@code
 * render} makes of each batch, then {@code closing}.
 *
 * @param input opens the request's sentences anew at each call
 * @param mayBeFaulty false for raw text, which cannot be
 * @param picture whether the sentences must be rendered in one batch
 */
record Order(
    Supplier<Source> input,
    boolean mayBeFaulty,
    boolean picture,
    String contentType,
    String opening,
    Renderer render,
    String closing) {

  /** Writes a batch in UTF-8. */
  interface Renderer {
    void write(List<Parsed> batch, OutputStream out) throws IOException;
  }
}
