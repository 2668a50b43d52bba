package org.jamoparser.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.jamoparser.core.JamoException;

/**
 * One of the commands in {@link CommandName}, with its options as picocli annotations. Results go
 * to {@link #out}; progress goes to {@code System.err} or a logger; {@link Main} reports what is
 * thrown.
 */
abstract class Subcommand {
  private InputStream in = InputStream.nullInputStream();
  private OutputStream out = OutputStream.nullOutputStream();

  /** Does the work and returns the exit status. */
  abstract int run() throws Exception;

  final void connect(InputStream in, OutputStream out) {
    this.in = in;
    this.out = out;
  }

  final InputStream in() {
    return in;
  }

  /** Returns standard output: buffered, flushed after {@link #run}, and not to be closed. */
  final OutputStream out() {
    return out;
  }

  /** Writes a line of results at once. */
  final void println(String line) throws IOException {
    out.write((line + "\n").getBytes(StandardCharsets.UTF_8));
    out.flush();
  }

  /** Returns an option's value if it lies in a range. */
  static int inRange(String option, int value, int min, int max) {
    if (value < min || value > max) {
      throw new JamoException(
          option + ": expected a number from " + min + " to " + max + ", found " + value);
    }
    return value;
  }
}
