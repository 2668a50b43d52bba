package org.jamoparser.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.Locale;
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

  Order order(SegmentedBuffer body) {
    Parameters fields = fields(body);
    SegmentedBuffer text = fields.text("text");
    if (text == null) {
      throw new JamoException("expected the field \"text\"");
    }
    InputFormat input =
        InputFormat.valueOf(fields.choice("input", INPUTS).toUpperCase(Locale.ROOT));
    Supplier<Source> source =
        () -> input.open(text.openText(), new Origin("text", false), segmenter);
    boolean mayBeFaulty = input != InputFormat.TEXT;
    String name = fields.choice("output", OUTPUTS);
    if (name.equals("json")) {
      return new Order(
          source, mayBeFaulty, false, Exchange.JSON, opening, Json.ELEMENTS::write, "]}\n");
    }
    OutputFormat output = OutputFormat.valueOf(name.toUpperCase(Locale.ROOT));
    String contentType =
        switch (output) {
          case JSONL -> "application/x-ndjson";
          case SVG -> "image/svg+xml";
          case CONLLU, TREE -> Exchange.TEXT;
        };
    return new Order(
        source, mayBeFaulty, output == OutputFormat.SVG, contentType, "", output::write, "");
  }

  private Parameters fields(SegmentedBuffer body) {
    Parameters fields = new Parameters();
    try (InputStream bytes = Values.withoutByteOrderMark(body.open());
        JsonParser parser = json.createParser(new InputStreamReader(bytes, UTF_8.newDecoder()))) {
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
        if (fields.has(name)) {
          throw new JamoException(name + ": expected once, found twice");
        }
        fields.put(name, string(parser, name));
      }
      if (parser.nextToken() != null) {
        throw new JamoException("expected one JSON object, found more after it");
      }
    } catch (CharacterCodingException e) {
      throw Values.notUtf8("the body", e);
    } catch (IOException e) {
      String cause =
          e instanceof JsonProcessingException p ? p.getOriginalMessage() : e.getMessage();
      throw new JamoException("expected a JSON object such as {\"text\": \"비가 온다.\"}: " + cause, e);
    }
    return fields;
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
