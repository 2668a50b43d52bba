package org.jamoparser.cli.output;

import java.util.HexFormat;

/** Writes text as JSON strings. */
public final class JsonStrings {
  private JsonStrings() {}

  /** Returns a JSON string, with its quotes. */
  public static String quote(String text) {
    return escape(text, new StringBuilder("\"")).append('"').toString();
  }

  /**
   * Appends the inside of a JSON string, with nothing in it that a reader could take for a line
   * end.
   */
  public static StringBuilder escape(String text, StringBuilder out) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '"', '\\' -> out.append('\\').append(c);
        case '\n' -> out.append("\\n");
        case '\t' -> out.append("\\t");
        default -> {
          if (Glyphs.isControl(c)) {
            out.append("\\u").append(HexFormat.of().toHexDigits(c));
          } else {
            out.append(c);
          }
        }
      }
    }
    return out;
  }
}
