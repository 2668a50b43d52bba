package org.jamoparser.core.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import org.jamoparser.core.JamoException;

/**
 * Decodes bytes, and names the line of the first that is malformed. Unlike {@code
 * InputStreamReader}, it hands over all the text before that byte.
 */
final class StrictReader extends Reader {
  private static final int BUFFER = 8192;

  private final InputStream in;
  private final String name;
  private final CharsetDecoder decoder;
  private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER).flip();
  private final CharBuffer chars = CharBuffer.allocate(BUFFER).flip();
  private boolean started;
  private boolean ended;

  /** The line that decoding has reached. */
  private long line = 1;

  private char previous;

  StrictReader(InputStream in, String name, Charset charset) {
    this.in = in;
    this.name = name;
    this.decoder = charset.newDecoder();
  }

  @Override
  public int read(char[] buffer, int offset, int length) {
    while (!chars.hasRemaining()) {
      CoderResult result = decode();
      if (!chars.hasRemaining()) {
        if (result.isError()) {
          throw malformed();
        } else if (ended) {
          return -1;
        }
        readBytes();
      }
    }
    int count = Math.min(length, chars.remaining());
    chars.get(buffer, offset, count);
    return count;
  }

  private CoderResult decode() {
    CoderResult result = decoder.decode(bytes, chars.clear(), ended);
    chars.flip();
    char[] decoded = chars.array();
    for (int i = 0; i < chars.limit(); i++) {
      if (decoded[i] == '\r' || (decoded[i] == '\n' && previous != '\r')) {
        line++;
      }
      previous = decoded[i];
    }
    if (!started && chars.hasRemaining()) {
      started = true;
      chars.position(decoded[0] == '\uFEFF' ? 1 : 0);
    }
    return result;
  }

  private void readBytes() {
    try {
      bytes.compact();
      int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
      ended = count < 0;
      bytes.position(bytes.position() + Math.max(0, count)).flip();
    } catch (IOException e) {
      throw FileErrors.cannot("read " + name, e);
    }
  }

  private JamoException malformed() {
    String advice =
        decoder.charset().equals(StandardCharsets.UTF_8)
            ? "name its encoding: --encoding MS949 for Korean Windows files,"
                + " --encoding UTF-16 for those saved as \"Unicode\""
            : "check --encoding, whose default is UTF-8";
    return new JamoException(
        "%s is not valid %s text at line %d (byte 0x%02X); mend that line, or %s"
            .formatted(name, decoder.charset(), line, bytes.get(bytes.position()), advice));
  }

  @Override
  public boolean ready() {
    try {
      return chars.hasRemaining() || in.available() > 0;
    } catch (IOException e) {
      return false; // A named pipe cannot tell. Any real fault shows in the next read.
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
