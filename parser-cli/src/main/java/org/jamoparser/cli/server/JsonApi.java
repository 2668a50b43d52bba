package org.jamoparser.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jamoparser.cli.input.InputFormat;
import org.jamoparser.cli.input.Origin;
import org.jamoparser.cli.input.Source;
import org.jamoparser.cli.output.Json;
import org.jamoparser.cli.output.JsonStrings;
import org.jamoparser.cli.output.OutputFormat;
import org.jamoparser.core.JamoException;
import org.jamoparser.internal.text.Segmenter;

/** Reads a request to {@code /v1/parse}. */
final class JsonApi {
  private static final List<String> FIELDS = List.of("text", "input", "output");
  private static final List<String> INPUTS = List.of("text", "lines", "tokens", "conllu");
  private static final List<String> OUTPUTS = List.of("json", "jsonl", "conllu", "svg", "tree");

  private final JsonFactory json = new JsonFactory();
  private final Segmenter segmenter;
  private final String opening;

  JsonApi(Segmenter segmenter, String model) {
    this.segmenter = segmenter;
    this.opening = "{\"model\":" + JsonStrings.quote(model) + ",\"sentences\":[";
  }

  Order order(byte[] body) {
    Map<String, String> fields = fields(body);
    String text = fields.get("text");
    if (text == null) {
      throw new JamoException("expected the field \"text\"");
    }
    if (!UTF_8.newEncoder().canEncode(text)) {
      throw new JamoException("text: found half of a surrogate pair, which is no character");
    }
    InputFormat input =
        InputFormat.valueOf(Values.choice(fields, "input", INPUTS).toUpperCase(Locale.ROOT));
    Supplier<Source> source =
        () -> input.open(new StringReader(text), new Origin("text", false), segmenter);
    boolean mayBeFaulty = input != InputFormat.TEXT;
    String name = Values.choice(fields, "output", OUTPUTS);
    if (name.equals("json")) {
      return new Order(
          source, mayBeFaulty, false, Exchange.JSON, opening, Json.ELEMENTS::render, "]}\n");
    }
    OutputFormat output = OutputFormat.valueOf(name.toUpperCase(Locale.ROOT));
    String contentType =
        switch (output) {
          case JSONL -> "application/x-ndjson";
          case SVG -> "image/svg+xml";
          case CONLLU, TREE -> Exchange.TEXT;
        };
    return new Order(
        source, mayBeFaulty, output == OutputFormat.SVG, contentType, "", output::render, "");
  }

  private Map<String, String> fields(byte[] body) {
    Map<String, String> fields = new HashMap<>();
    try (JsonParser parser = json.createParser(Values.utf8(body, "the body"))) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw new JamoException("expected a JSON object such as {\"text\": \"비가 온다.\"}");
      }
      for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
        if (!FIELDS.contains(name)) {
          throw new JamoException(
              "expected a field among " + FIELDS + ", found " + Values.quoted(name));
        }
        if (parser.nextToken() != JsonToken.VALUE_STRING) {
          throw new JamoException(
              name + ": expected a string, found " + Values.quoted(parser.getText()));
        }
        if (fields.put(name, parser.getText()) != null) {
          throw new JamoException(name + ": expected once, found twice");
        }
      }
      if (parser.nextToken() != null) {
        throw new JamoException("expected one JSON object, found more after it");
      }
    } catch (IOException e) {
      String cause =
          e instanceof JsonProcessingException p ? p.getOriginalMessage() : e.getMessage();
      throw new JamoException("expected a JSON object such as {\"text\": \"비가 온다.\"}: " + cause, e);
    }
    return fields;
  }
}
