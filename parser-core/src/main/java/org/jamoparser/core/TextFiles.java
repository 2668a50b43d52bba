package org.jamoparser.core;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Opens text strictly. A byte order mark is dropped. Malformed bytes, like every other failure to
 * read, throw a {@link JamoException} that names the source.
 */
public final class TextFiles {
  private TextFiles() {}

  /** The encoding that a user means by a name. */
  public static Charset charset(String name) {
    try {
      // Everywhere but in Java, CP949 means Windows' code page and not IBM's.
      return Charset.forName(name.equalsIgnoreCase("CP949") ? "MS949" : name);
    } catch (IllegalArgumentException e) {
      throw new JamoException(
          "expected an encoding such as UTF-8, MS949 or UTF-16, but was '" + name + "'", e);
    }
  }

  public static BufferedReader open(Path file, Charset charset) {
    try {
      return open(Files.newInputStream(file), file.toString(), charset);
    } catch (IOException e) {
      throw FileErrors.cannot("read " + file, e);
    }
  }

  /** Reads nothing until asked to; {@code name} is what errors call the stream. */
  public static BufferedReader open(InputStream in, String name, Charset charset) {
    return new BufferedReader(new StrictReader(in, name, charset));
  }

  private static final class StrictReader extends Reader {
    private final Reader decoded;
    private final String name;
    private final Charset charset;
    private boolean started;

    StrictReader(InputStream in, String name, Charset charset) {
      this.decoded = new InputStreamReader(in, charset.newDecoder());
      this.name = name;
      this.charset = charset;
    }

    @Override
    public int read(char[] buffer, int offset, int length) {
      int count = decode(buffer, offset, length);
      if (!started && count > 0) {
        started = true;
        if (buffer[offset] == '\uFEFF') {
          System.arraycopy(buffer, offset + 1, buffer, offset, --count);
          return count > 0 ? count : decode(buffer, offset, length);
        }
      }
      return count;
    }

    private int decode(char[] buffer, int offset, int length) {
      try {
        return decoded.read(buffer, offset, length);
      } catch (CharacterCodingException e) {
        String advice =
            charset.equals(StandardCharsets.UTF_8)
                ? "name its encoding: --encoding MS949 for Korean Windows files,"
                    + " --encoding UTF-16 for those saved as \"Unicode\""
                : "check --encoding, whose default is UTF-8";
        throw new JamoException(name + " is not valid " + charset + " text; " + advice, e);
      } catch (IOException e) {
        throw FileErrors.cannot("read " + name, e);
      }
    }

    @Override
    public boolean ready() throws IOException {
      return decoded.ready();
    }

    @Override
    public void close() throws IOException {
      decoded.close();
    }
  }
}
