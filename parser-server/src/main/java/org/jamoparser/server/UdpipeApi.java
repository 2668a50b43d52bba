package org.jamoparser.server;

import java.util.ArrayList;
import java.util.List;
import org.jamoparser.ConlluFormat;
import org.jamoparser.InputFormat;
import org.jamoparser.PlainFormat;
import org.jamoparser.SentenceFormat;
import org.jamoparser.core.JamoException;

/** Reads requests in the REST protocol of UDPipe, where a stage is asked for by naming it. */
final class UdpipeApi {
  private static final List<String> INPUTS =
      List.of("conllu", "conllu=v2", "horizontal", "vertical");
  private static final List<String> OUTPUTS =
      List.of(
          "conllu",
          "conllu=v2",
          "horizontal",
          "horizontal=paragraphs",
          "vertical",
          "vertical=paragraphs",
          "plaintext",
          "plaintext=normalized_spaces");
  private static final List<String> TOKENIZER_OPTIONS =
      List.of("normalized_spaces", "presegmented", "ranges");

  private final String model;
  private final String prefix;

  UdpipeApi(String model, String licence) {
    this.model = model;
    String credit = "jamo, model " + model + (licence.isEmpty() ? "" : ", " + licence);
    prefix =
        Json.generate(
            json -> {
              json.writeStartObject();
              json.writeStringField("model", model);
              json.writeFieldName("acknowledgements");
              json.writeArray(new String[] {credit}, 0, 1);
              json.writeFieldName("result");
              json.writeRawValue("\""); // The string is streamed.
            });
  }

  String models() {
    return Json.generate(
        json -> {
          json.writeStartObject();
          json.writeObjectFieldStart("models");
          json.writeFieldName(model);
          json.writeArray(new String[] {"tokenizer", "tagger", "parser"}, 0, 3);
          json.writeEndObject();
          json.writeStringField("default_model", model);
          json.writeEndObject();
          json.writeRaw('\n');
        });
  }

  ParseRequest decode(Parameters fields) {
    SegmentedBuffer data = fields.text("data");
    if (data == null) {
      throw new JamoException("expected the parameter 'data'");
    }
    checkModel(fields.option("model"));
    boolean tokenizes = fields.has("tokenizer");
    List<String> options = tokenizerOptions(fields.option("tokenizer"));
    InputFormat raw = options.contains("presegmented") ? InputFormat.LINES : InputFormat.TEXT;
    InputFormat input = tokenizes ? raw : inputFormat(fields.choice("input", INPUTS));
    SentenceFormat format =
        switch (fields.choice("output", OUTPUTS)) {
          case "horizontal" -> PlainFormat.HORIZONTAL;
          case "horizontal=paragraphs" -> PlainFormat.HORIZONTAL.inParagraphs();
          case "vertical" -> PlainFormat.VERTICAL;
          case "vertical=paragraphs" -> PlainFormat.VERTICAL.inParagraphs();
          case "plaintext" -> PlainFormat.PLAIN_TEXT;
          case "plaintext=normalized_spaces" -> PlainFormat.NORMALIZED_TEXT.inParagraphs();
          default ->
              new ConlluFormat(
                  isOn(fields, "tagger"),
                  isOn(fields, "parser"),
                  options.contains("ranges"),
                  tokenizes && !options.contains("normalized_spaces"));
        };
    SentenceFormat inJsonString =
        (sentence, out) -> {
          StringBuilder plain = new StringBuilder();
          format.append(sentence, plain);
          String quoted = Json.generate(json -> json.writeString(plain.toString()));
          out.append(quoted, 1, quoted.length() - 1);
        };
    return new ParseRequest(data, "data", input, inJsonString, Exchange.JSON, prefix, "\"}\n");
  }

  private static boolean isOn(Parameters fields, String stage) {
    return fields.has(stage) && !fields.option(stage).equals("none");
  }

  private static InputFormat inputFormat(String name) {
    return switch (name) {
      case "horizontal" -> InputFormat.TOKENS;
      case "vertical" -> InputFormat.VERTICAL;
      default -> InputFormat.CONLLU;
    };
  }

  /** Besides a prefix of our id, takes the language's codes and UDPipe's longer, dated ids. */
  private void checkModel(String asked) {
    if (!List.of("", "ko", "kor").contains(asked)
        && !(model + "-").startsWith(asked + "-")
        && !asked.startsWith(model + "-")) {
      throw new JamoException("model: expected " + model + ", found " + Parameters.quoted(asked));
    }
  }

  private static List<String> tokenizerOptions(String list) {
    List<String> options = new ArrayList<>();
    for (String option : list.split(";", -1)) {
      String name = option.split("=", 2)[0];
      if (!name.isEmpty() && !TOKENIZER_OPTIONS.contains(name)) {
        throw new JamoException(
            "tokenizer: expected options among "
                + TOKENIZER_OPTIONS
                + ", found "
                + Parameters.quoted(name));
      }
      options.add(name);
    }
    return options;
  }
}
