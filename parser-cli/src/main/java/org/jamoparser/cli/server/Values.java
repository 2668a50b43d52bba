package org.jamoparser.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.Map;
import org.jamoparser.core.JamoException;

/** Checks the values of a request, in either protocol. */
final class Values {
  private static final int QUOTED_CODE_POINTS = 40;

  private Values() {}

  /** Decodes strictly, and drops a byte order mark. */
  static String utf8(byte[] bytes, String what) {
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      throw new JamoException(what + " is not valid UTF-8; convert MS949 or UTF-16 text first", e);
    }
  }

  /** Returns a field that must be one of {@code allowed}, whose first is the default. */
  static String choice(Map<String, String> fields, String name, List<String> allowed) {
    String value = fields.getOrDefault(name, "");
    if (!value.isEmpty() && !allowed.contains(value)) {
      throw new JamoException(name + ": expected one of " + allowed + ", found " + quoted(value));
    }
    return value.isEmpty() ? allowed.get(0) : value;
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
