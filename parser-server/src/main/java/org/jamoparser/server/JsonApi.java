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
import java.util.List;
import java.util.Locale;
import org.jamoparser.InputFormat;
import org.jamoparser.OutputFormat;
import org.jamoparser.SentenceFormat;
import org.jamoparser.core.JamoException;

/** Reads a request to {@code /v1/parse}. */
final class JsonApi {
  private static final List<String> FIELDS = List.of("text", "input", "output", "scheme");
  private static final List<String> INPUTS = List.of("text", "lines", "tokens", "conllu");
  private static final List<String> OUTPUTS = List.of("json", "jsonl", "conllu", "svg", "tree");

  /** The inside of an array: each sentence's line, without its line end. */
  private static final SentenceFormat ELEMENTS =
      (sentence, out) -> {
        OutputFormat.JSONL.append(sentence, sentence.number() > 1 ? out.append(',') : out);
        out.setLength(out.length() - 1);
      };

  private final String model;
  private final List<String> schemes;

  /** The first of the schemes is the default. */
  JsonApi(String model, List<String> schemes) {
    this.model = model;
    this.schemes = schemes;
  }

  private String prefix(String scheme) {
    return Json.generate(
        json -> {
          json.writeStartObject();
          json.writeStringField("model", model);
          json.writeStringField("scheme", scheme);
          json.writeArrayFieldStart("sentences");
        });
  }

  ParseRequest decode(SegmentedBuffer body) {
    Parameters fields = fields(body);
    SegmentedBuffer text = fields.text("text");
    if (text == null) {
      throw new JamoException("expected the field \"text\"");
    }
    InputFormat input =
        InputFormat.valueOf(fields.choice("input", INPUTS).toUpperCase(Locale.ROOT));
    String name = fields.choice("output", OUTPUTS);
    String scheme = fields.choice("scheme", schemes);
    if (name.equals("json")) {
      return new ParseRequest(
          text, "text", scheme, input, ELEMENTS, Exchange.JSON, prefix(scheme), "]}\n");
    }
    OutputFormat output = OutputFormat.valueOf(name.toUpperCase(Locale.ROOT));
    String contentType =
        switch (output) {
          case JSONL -> "application/x-ndjson";
          case SVG -> "image/svg+xml";
          case CONLLU, MORPHEMES, TREE -> Exchange.TEXT;
        };
    return new ParseRequest(text, "text", scheme, input, output, contentType, "", "");
  }

  private static Parameters fields(SegmentedBuffer body) {
    Parameters fields = new Parameters();
    try (InputStream bytes = Parameters.withoutByteOrderMark(body.open());
        JsonParser parser =
            Json.FACTORY.createParser(new InputStreamReader(bytes, UTF_8.newDecoder()))) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw new JamoException("expected a JSON object such as {\"text\": \"비가 온다.\"}");
      }
      for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
        if (!FIELDS.contains(name)) {
          throw new JamoException(
              "expected a field among " + FIELDS + ", found " + Parameters.quoted(name));
        }
        if (parser.nextToken() != JsonToken.VALUE_STRING) {
          throw new JamoException(
              name + ": expected a string, found " + Parameters.quoted(parser.getText()));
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
      throw Parameters.notUtf8("the body", e);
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
