package org.jamoparser.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jamoparser.core.JamoException;
import org.jspecify.annotations.Nullable;

/** The body of a request to {@code /v1/parse}, read but not yet checked for sense. */
final class JsonFields {
  /** Bounds the objects that a body of empty texts would make. */
  private static final int MAX_TEXTS = 10_000;

  private static final List<String> NAMES =
      List.of("text", "texts", "input", "output", "scheme", "tree");
  private static final String EXAMPLE = "expected a JSON object such as {\"text\": \"비가 온다.\"}";
  private static final String ITEM =
      ": expected an object such as {\"id\": 7, \"text\": \"비가 온다.\"}";

  /** An entry of the request's "texts", with its id as JSON. */
  record Item(String id, String text) {}

  final Parameters strings = new Parameters();
  @Nullable List<Item> texts;
  boolean trees = true;

  JsonFields(SegmentedBuffer body) {
    try (InputStream bytes = Parameters.withoutByteOrderMark(body.open());
        JsonParser parser =
            Json.FACTORY.createParser(new InputStreamReader(bytes, UTF_8.newDecoder()))) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw new JamoException(EXAMPLE);
      }
      Set<String> seen = new HashSet<>();
      for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
        if (!seen.add(name)) {
          throw new JamoException(name + ": expected once, found twice");
        }
        read(parser, name);
      }
      if (parser.nextToken() != null) {
        throw new JamoException("expected one JSON object, found more after it");
      }
    } catch (CharacterCodingException e) {
      throw Parameters.notUtf8("the body", e);
    } catch (IOException e) {
      String cause =
          e instanceof JsonProcessingException p ? p.getOriginalMessage() : e.getMessage();
      throw new JamoException(EXAMPLE + ": " + cause, e);
    }
  }

  private void read(JsonParser parser, String name) throws IOException {
    if (!NAMES.contains(name)) {
      throw new JamoException(
          "expected a field among " + NAMES + ", found " + Parameters.quoted(name));
    }
    JsonToken token = parser.nextToken();
    switch (name) {
      case "texts" -> {
        require(token == JsonToken.START_ARRAY, parser, "texts: expected a list");
        texts = items(parser);
      }
      case "tree" -> {
        require(token.isBoolean(), parser, "tree: expected true or false");
        trees = parser.getBooleanValue();
      }
      default -> {
        require(token == JsonToken.VALUE_STRING, parser, name + ": expected a string");
        strings.put(name, string(parser, name));
      }
    }
  }

  private static List<Item> items(JsonParser parser) throws IOException {
    List<Item> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      if (items.size() == MAX_TEXTS) {
        throw new JamoException("texts: expected at most " + MAX_TEXTS + ", found more");
      }
      items.add(item(parser, items.size()));
    }
    return items;
  }

  /** A bare string, like an object with no id, takes its index. */
  private static Item item(JsonParser parser, int index) throws IOException {
    String expected = "texts[" + index + "]" + ITEM;
    if (parser.currentToken() == JsonToken.VALUE_STRING) {
      return new Item(Integer.toString(index), wellFormed(parser.getText()));
    }
    require(parser.currentToken() == JsonToken.START_OBJECT, parser, expected);
    String id = null;
    String text = null;
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      require(
          name.equals("id") ? id == null : name.equals("text") && text == null, parser, expected);
      boolean string = parser.nextToken() == JsonToken.VALUE_STRING;
      require(string || (name.equals("id") && parser.currentToken().isNumeric()), parser, expected);
      String value = wellFormed(parser.getText());
      if (name.equals("id")) {
        id = string ? Json.generate(json -> json.writeString(value)) : value;
      } else {
        text = value;
      }
    }
    if (text == null) {
      throw new JamoException(expected + ", found no text");
    }
    return new Item(id == null ? Integer.toString(index) : id, text);
  }

  private static void require(boolean condition, JsonParser parser, String expected)
      throws IOException {
    if (!condition) {
      throw new JamoException(expected + ", found " + Parameters.quoted(parser.getText()));
    }
  }

  private static String wellFormed(String text) {
    if (text.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
      throw new JamoException("texts: found half of a surrogate pair, which is no character");
    }
    return text;
  }

  private static SegmentedBuffer string(JsonParser parser, String name) throws IOException {
    parser.finishToken(); // So that a fault in reading is not taken for one in writing.
    SegmentedBuffer value = new SegmentedBuffer();
    try (Writer writer = new OutputStreamWriter(value, UTF_8.newEncoder())) {
      parser.getText(writer);
    } catch (CharacterCodingException e) {
      throw new JamoException(name + ": found half of a surrogate pair, which is no character", e);
    }
    return value;
  }
}
