package org.jamoparser.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Remembers that its reader has left, as {@code head} does, however the exception is wrapped. */
final class StandardOutput extends FilterOutputStream {
  private volatile boolean abandoned;

  StandardOutput(OutputStream out) {
    super(out);
  }

  boolean abandoned() {
    return abandoned;
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      // The JDK gives EPIPE no type, only the C library's words in the user's language.
      String reason = String.valueOf(e.getMessage());
      abandoned = reason.contains("pipe") || reason.contains("파이프");
      throw new IOException("cannot write to standard output: " + reason, e);
    }
  }
}
