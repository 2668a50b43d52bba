package org.jamoparser.train.vectors;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;

/**
 * A table of vectors, as the text files of word2vec and fastText hold it.
 *
 * @param keys distinct, in NFC, in the file's order, which by custom is most frequent first
 * @param values [keys, dimensions], row-major
 */
public record WordVectors(List<String> keys, int dimensions, float[] values) {
  /**
   * Reads the first {@code limit} distinct keys of a text file, with or without its header line,
   * plain or compressed as {@code .gz} or {@code .xz}.
   */
  public static WordVectors read(Path file, int limit) {
    return new VectorFileReader(file, limit).read();
  }

  /** Writes word2vec's text format, with a header line and four decimals. */
  public void write(Writer out) throws IOException {
    out.write(keys.size() + " " + dimensions + "\n");
    StringBuilder line = new StringBuilder();
    for (int row = 0; row < keys.size(); row++) {
      line.setLength(0);
      line.append(keys.get(row));
      for (int column = 0; column < dimensions; column++) {
        long scaled = Math.round(values[row * dimensions + column] * 10_000.0);
        long size = Math.abs(scaled);
        line.append(scaled < 0 ? " -" : " ").append(size / 10_000);
        // The extra leading 1 keeps the fraction's zeros, and then becomes the point.
        int point = line.length();
        line.append(10_000 + size % 10_000).setCharAt(point, '.');
      }
      out.append(line).append('\n');
    }
  }
}
