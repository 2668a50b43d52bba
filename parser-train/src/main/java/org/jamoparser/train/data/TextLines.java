package org.jamoparser.train.data;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.jamoparser.core.io.FileErrors;
import org.jamoparser.core.io.TextFiles;

/** Streams the lines of a file, unpacking it if it is named {@code .xz} or {@code .gz}. */
public final class TextLines {
  public interface Visitor {
    /** Takes a line and its number, from 1, and says whether to go on. */
    boolean visit(String line, long number);
  }

  private TextLines() {}

  public static void read(Path file, Charset charset, Visitor visitor) {
    try (BufferedReader reader = TextFiles.open(file, charset)) {
      long number = 1;
      String line = reader.readLine();
      while (line != null && visitor.visit(line, number++)) {
        line = reader.readLine();
      }
    } catch (IOException e) {
      throw FileErrors.cannot("read " + file, e);
    }
  }

  /** Passes over the lines that are {@code excluded}, and returns how many it met. */
  public static long readExcept(
      Path file, Charset charset, Predicate<String> excluded, Visitor visitor) {
    long[] skipped = {0};
    read(
        file,
        charset,
        (line, number) -> {
          if (!excluded.test(line)) {
            return visitor.visit(line, number);
          }
          skipped[0]++;
          return true;
        });
    return skipped[0];
  }
}
