package org.jamoparser.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jamoparser.core.JamoException;
import org.jspecify.annotations.Nullable;

/** A request's named values, in either protocol. They stay in UTF-8, as the text may be large. */
final class Parameters {
  private static final int MAX_COUNT = 100;

  /** The longest name, and the longest value other than the text. */
  private static final int MAX_OPTION_BYTES = 10_000;

  private final Map<String, SegmentedBuffer> values = new HashMap<>();

  /** Takes a value in valid UTF-8, in place of any earlier one of that name. */
  void put(String name, SegmentedBuffer value) {
    values.put(name, value);
  }

  static void checkCount(int count) {
    if (count > MAX_COUNT) {
      throw new JamoException("expected at most " + MAX_COUNT + " parameters, found more");
    }
  }

  boolean has(String name) {
    return values.containsKey(name);
  }

  @Nullable SegmentedBuffer text(String name) {
    return values.get(name);
  }

  /** Returns a short value; an absent one is empty. */
  String option(String name) {
    SegmentedBuffer value = values.get(name);
    return value == null ? "" : shortString(value, name);
  }

  /** Returns an option that must be one of {@code allowed}, whose first is the default. */
  String choice(String name, List<String> allowed) {
    String value = option(name);
    if (!value.isEmpty() && !allowed.contains(value)) {
      throw new JamoException(
          name + ": expected one of " + allowed + ", found " + Values.quoted(value));
    }
    return value.isEmpty() ? allowed.get(0) : value;
  }

  static String shortString(SegmentedBuffer bytes, String what) {
    if (bytes.size() > MAX_OPTION_BYTES) {
      throw new JamoException(
          what + ": expected at most " + MAX_OPTION_BYTES + " bytes, found " + bytes.size());
    }
    try {
      return new String(bytes.open().readNBytes(bytes.size()), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
