package org.jamoparser.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Arrays;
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

  private static final int QUOTED_CODE_POINTS = 40;
  private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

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
      throw new JamoException(name + ": expected one of " + allowed + ", found " + quoted(value));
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

  /** Returns the same bytes, or refuses them. */
  static SegmentedBuffer requireUtf8(SegmentedBuffer bytes, String what) {
    try {
      bytes.openText().transferTo(Writer.nullWriter());
      return bytes;
    } catch (IOException e) {
      throw notUtf8(what, e);
    }
  }

  static JamoException notUtf8(String what, IOException cause) {
    return new JamoException(
        what + " is not valid UTF-8; convert MS949 or UTF-16 text first", cause);
  }

  static InputStream withoutByteOrderMark(InputStream bytes) throws IOException {
    var in = new PushbackInputStream(bytes, BYTE_ORDER_MARK.length);
    byte[] start = in.readNBytes(BYTE_ORDER_MARK.length);
    if (!Arrays.equals(start, BYTE_ORDER_MARK)) {
      in.unread(start);
    }
    return in;
  }

  /** Returns the start of a value, for a message. */
  static String quoted(String value) {
    boolean brief = value.codePointCount(0, value.length()) <= QUOTED_CODE_POINTS;
    return "'"
        + (brief
            ? value
            : value.substring(0, value.offsetByCodePoints(0, QUOTED_CODE_POINTS)) + "...")
        + "'";
  }
}
