package org.jamoparser.core.io;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.jamoparser.core.JamoException;
import org.tukaani.xz.XZInputStream;

/**
 * Opens text strictly. A byte order mark is dropped. Malformed bytes, like every other failure to
 * read, throw a {@link JamoException} that names the source.
 */
public final class TextFiles {
  private static final int BUFFER = 1 << 16;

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

  /** Opens a file, and unpacks it if it is named {@code .gz} or {@code .xz}. */
  public static BufferedReader open(Path file, Charset charset) {
    String name = file.toString();
    try {
      InputStream bytes = Files.newInputStream(file);
      try {
        return open(unpacked(bytes, name), name, charset);
      } catch (IOException e) {
        bytes.close();
        throw e;
      }
    } catch (IOException e) {
      throw FileErrors.cannot("read " + file, e);
    }
  }

  /** Reads nothing until asked to; {@code name} is what errors call the stream. */
  public static BufferedReader open(InputStream in, String name, Charset charset) {
    return new BufferedReader(new StrictReader(in, name, charset));
  }

  /** Returns a file's name without the ending that makes {@link #open} unpack it. */
  public static String unpackedName(String name) {
    return name.endsWith(".gz") || name.endsWith(".xz")
        ? name.substring(0, name.lastIndexOf('.'))
        : name;
  }

  private static InputStream unpacked(InputStream bytes, String name) throws IOException {
    if (name.endsWith(".xz")) {
      try {
        return Xz.unpack(bytes);
      } catch (NoClassDefFoundError e) {
        throw new IOException("it needs the library org.tukaani:xz", e);
      }
    }
    return name.endsWith(".gz") ? new GZIPInputStream(bytes, BUFFER) : bytes;
  }

  /** A class of its own, so that the optional library is loaded only for such a file. */
  private static final class Xz {
    static InputStream unpack(InputStream bytes) throws IOException {
      return new XZInputStream(new BufferedInputStream(bytes, BUFFER));
    }
  }
}
