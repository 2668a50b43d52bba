package org.jamoparser.train.vectors;

import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.hangul.Normalisation;
import org.jamoparser.train.data.TextLines;

/**
 * Reads one file of lines {@code key number number ...}, after an optional {@code rows columns}.
 */
final class VectorFileReader {
  private final Path file;
  private final int limit;
  private final Set<String> keys = new LinkedHashSet<>();
  private float[] values = new float[0];
  private int dimensions;
  private int promisedRows = -1;
  private int rows;

  VectorFileReader(Path file, int limit) {
    if (limit < 1) {
      throw new IllegalArgumentException("limit must be positive, not " + limit);
    }
    this.file = file;
    this.limit = limit;
  }

  WordVectors read() {
    if (file.toString().matches(".*\\.bin(\\.gz)?")) {
      throw new JamoException(file + ": expected vectors as text (.vec), found a binary model");
    }
    try {
      TextLines.read(file, StandardCharsets.UTF_8, this::line);
    } catch (JamoException e) {
      if (e.getCause() instanceof CharacterCodingException) {
        throw new JamoException(file + ": expected vectors as UTF-8 text, found other bytes", e);
      }
      throw e;
    }
    if (keys.isEmpty()) {
      throw new JamoException(file + ": holds no vectors");
    }
    if (keys.size() < limit && rows < promisedRows) {
      throw new JamoException(
          file + ": cut short: its header promises " + promisedRows + " vectors, found " + rows);
    }
    return new WordVectors(
        List.copyOf(keys), dimensions, Arrays.copyOf(values, keys.size() * dimensions));
  }

  private boolean line(String line, long number) {
    // Only ASCII blanks separate: fastText has keys that are, or hold, other spaces.
    StringTokenizer fields = new StringTokenizer(line, " \t");
    int numbers = fields.countTokens() - 1;
    if (numbers < 0) {
      return true;
    }
    String key = fields.nextToken();
    if (dimensions == 0 && line.matches("\\s*\\d{1,9}\\s+[1-9]\\d{0,8}\\s*")) {
      promisedRows = Integer.parseInt(key);
      dimensions = Integer.parseInt(fields.nextToken());
      return true;
    }
    if (dimensions == 0) {
      dimensions = numbers;
    }
    if (numbers == 0 || numbers != dimensions) {
      String expected = dimensions == 0 ? "its numbers" : dimensions + " numbers";
      throw fault(number, "a key and " + expected, numbers + " fields after the key");
    }
    rows++;
    int start = keys.size() * dimensions;
    if (keys.add(Normalisation.compose(key))) {
      if (values.length < start + dimensions) {
        values = Arrays.copyOf(values, start + start / 2 + dimensions);
      }
      for (int i = 0; i < dimensions; i++) {
        values[start + i] = finite(fields.nextToken(), number);
      }
    }
    return keys.size() < limit;
  }

  private float finite(String field, long line) {
    float value;
    try {
      value = Float.parseFloat(field);
    } catch (NumberFormatException e) {
      value = Float.NaN;
    }
    if (!Float.isFinite(value)) {
      throw fault(line, "a finite number such as -0.25", "'" + field + "'");
    }
    return value;
  }

  private JamoException fault(long line, String expected, String found) {
    return new JamoException(file + ":" + line + ": expected " + expected + ", found " + found);
  }
}
