package org.jamoparser.server;

import java.io.StringWriter;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.SerializableString;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.io.CharacterEscapes;
import tools.jackson.core.io.SerializedString;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

/** Generates JSON. An object may be left open, to start an answer that is streamed. */
final class Json {
  static final JsonFactory FACTORY =
      JsonFactory.builder()
          .characterEscapes(new ControlEscapes())
          .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
          .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
          .build();

  interface Content {
    void writeTo(JsonGenerator json);
  }

  private Json() {}

  static String generate(Content content) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
      content.writeTo(json);
    }
    return text.toString();
  }

  /** Returns an object of strings, from each name and its value in turn. */
  static String object(String... fields) {
    return generate(
        json -> {
          json.writeStartObject();
          for (int i = 0; i < fields.length; i += 2) {
            json.writeStringProperty(fields[i], fields[i + 1]);
          }
          json.writeEndObject();
        });
  }

  /** As in the sentences' own JSON, nothing is left that a client could take for a line end. */
  private static final class ControlEscapes extends CharacterEscapes {
    private final int[] ascii = standardAsciiEscapesForJSON();

    ControlEscapes() {
      ascii['\b'] = ascii['\f'] = ascii['\r'] = ascii[0x7F] = ESCAPE_STANDARD;
    }

    @Override
    public int[] getEscapeCodesForAscii() {
      return ascii;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int c) {
      boolean control = c < 0xA0 || c == 0x2028 || c == 0x2029 || c >= 0xFFFE;
      return control ? new SerializedString("\\u%04x".formatted(c)) : null;
    }
  }
}
