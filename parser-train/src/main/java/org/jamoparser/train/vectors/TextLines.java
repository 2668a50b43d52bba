package org.jamoparser.train.vectors;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.jamoparser.core.JamoException;
import org.tukaani.xz.XZInputStream;

/** Streams the lines of a UTF-8 file, unpacking it if it is named {@code .xz} or {@code .gz}. */
final class TextLines {
  interface Visitor {
    /** Takes a line and its number, from 1, and says whether to go on. */
    boolean visit(String line, long number);
  }

  private static final int BUFFER = 1 << 16;

  private TextLines() {}

  static void read(Path file, Visitor visitor) {
    try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file), BUFFER);
        BufferedReader reader =
            new BufferedReader(
                new InputStreamReader(unpacked(bytes, file.toString()), UTF_8.newDecoder()))) {
      String line = reader.readLine();
      if (line != null && line.startsWith("\uFEFF")) {
        line = line.substring(1);
      }
      for (long number = 1; line != null && visitor.visit(line, number); number++) {
        line = reader.readLine();
      }
    } catch (NoSuchFileException e) {
      throw new JamoException(file + ": no such file", e);
    } catch (CharacterCodingException e) {
      throw new JamoException(file + ": expected UTF-8 text, found other bytes", e);
    } catch (EOFException e) {
      throw new JamoException(file + ": the compressed file is cut short", e);
    } catch (IOException e) {
      throw new JamoException(file + ": cannot be read: " + e.getMessage(), e);
    }
  }

  private static InputStream unpacked(InputStream bytes, String name) throws IOException {
    if (name.endsWith(".xz")) {
      return new XZInputStream(bytes);
    }
    return name.endsWith(".gz") ? new GZIPInputStream(bytes, BUFFER) : bytes;
  }
}
