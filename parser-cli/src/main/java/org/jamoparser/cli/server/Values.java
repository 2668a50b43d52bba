package org.jamoparser.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.Writer;
import java.util.Arrays;
import org.jamoparser.core.JamoException;

/** Checks the values of a request, in either protocol. */
final class Values {
  private static final int QUOTED_CODE_POINTS = 40;
  private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

  private Values() {}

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
