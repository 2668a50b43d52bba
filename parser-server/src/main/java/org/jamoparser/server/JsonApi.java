package org.jamoparser.server;

import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jamoparser.InputFormat;
import org.jamoparser.OutputFormat;
import org.jamoparser.SentenceFormat;
import org.jamoparser.core.JamoException;
import org.jamoparser.server.ParseRequest.Text;

/** Reads a request to {@code /v1/parse}. */
final class JsonApi {
  private static final List<String> INPUTS = List.of("text", "lines", "tokens", "conllu");
  private static final List<String> OUTPUTS =
      List.of("json", "jsonl", "conllu", "morphemes", "svg", "tree");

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

  /** The start of an answer, up to the opening of a list. */
  private String prefix(String scheme, String list) {
    return Json.generate(
        json -> {
          json.writeStartObject();
          json.writeStringField("model", model);
          json.writeStringField("scheme", scheme);
          json.writeArrayFieldStart(list);
        });
  }

  ParseRequest decode(SegmentedBuffer body) {
    JsonFields fields = new JsonFields(body);
    Parameters strings = fields.strings;
    SegmentedBuffer text = strings.text("text");
    if ((text == null) == (fields.texts == null)) {
      throw new JamoException("expected the field \"text\", or else \"texts\"");
    }
    InputFormat input =
        InputFormat.valueOf(strings.choice("input", INPUTS).toUpperCase(Locale.ROOT));
    String name = strings.choice("output", text == null ? List.of("json") : OUTPUTS);
    String scheme = strings.choice("scheme", schemes);
    if (text == null) {
      List<Text> texts = results(Objects.requireNonNull(fields.texts), prefix(scheme, "results"));
      return new ParseRequest(texts, "texts", scheme, fields.trees, input, ELEMENTS, Exchange.JSON);
    } else if (name.equals("json")) {
      List<Text> one = List.of(new Text(text::openText, prefix(scheme, "sentences"), "]}\n"));
      return new ParseRequest(one, "text", scheme, fields.trees, input, ELEMENTS, Exchange.JSON);
    }
    OutputFormat output = OutputFormat.valueOf(name.toUpperCase(Locale.ROOT));
    if (output.drawsTrees() && !fields.trees) {
      throw new JamoException("output: " + name + " draws trees, so tree cannot be false");
    }
    String contentType =
        switch (output) {
          case JSONL -> "application/x-ndjson";
          case SVG -> "image/svg+xml";
          default -> Exchange.TEXT;
        };
    boolean trees = fields.trees && output != OutputFormat.MORPHEMES;
    List<Text> one = List.of(new Text(text::openText, "", ""));
    return new ParseRequest(one, "text", scheme, trees, input, output, contentType);
  }

  /** Each text's answer is an object in a list, which the first opens and the last closes. */
  private static List<Text> results(List<JsonFields.Item> items, String start) {
    List<Text> texts = new ArrayList<>();
    for (JsonFields.Item item : items) {
      texts.add(
          new Text(
              () -> new StringReader(item.text()),
              (texts.isEmpty() ? start : ",") + "{\"id\":" + item.id() + ",\"sentences\":[",
              texts.size() < items.size() - 1 ? "]}" : "]}]}\n"));
    }
    return texts.isEmpty() ? List.of(new Text(Reader::nullReader, start, "]}\n")) : texts;
  }
}
