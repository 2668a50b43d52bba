package org.jamoparser.core.io;

import java.io.IOException;
import java.io.Reader;

/** Bounds the memory of {@code readLine} on a reader that is built over this one. */
public final class LineLengthLimit extends Reader {
  /** A line has passed the limit. All the lines before it have been handed over. */
  public static final class Exceeded extends IOException {
    Exceeded() {}
  }

  private final Reader in;
  private final int limit;
  private int column;

  public LineLengthLimit(Reader in, int limit) {
    this.in = in;
    this.limit = limit;
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    // No more than the limit, so that no earlier line ends in the part that passes it.
    int count = in.read(buffer, offset, Math.min(length, limit));
    for (int i = offset; i < offset + count; i++) {
      column = buffer[i] == '\n' || buffer[i] == '\r' ? 0 : column + 1;
      if (column > limit) {
        throw new Exceeded();
      }
    }
    return count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
