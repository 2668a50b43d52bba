package org.jamoparser.server;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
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

  private static final Pattern DIGIT = Pattern.compile("\\d");

  private final String model;
  private final String credit;
  private final List<String> schemes;

  /** The scheme of each model id: the model's name for the first, and name-scheme for each. */
  private final Map<String, String> ids = new LinkedHashMap<>();

  UdpipeApi(String model, String licence, List<String> schemes) {
    this.model = model;
    this.schemes = schemes;
    credit = "jamo, model " + model + (licence.isEmpty() ? "" : ", " + licence);
    ids.put(model, schemes.get(0));
    if (schemes.size() > 1) {
      schemes.forEach(scheme -> ids.put(model + "-" + scheme, scheme));
    }
  }

  private String prefix(String id) {
    return Json.generate(
        json -> {
          json.writeStartObject();
          json.writeStringField("model", id);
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
          for (String id : ids.keySet()) {
            json.writeFieldName(id);
            json.writeArray(new String[] {"tokenizer", "tagger", "parser"}, 0, 3);
          }
          json.writeEndObject();
          json.writeStringField("default_model", model);
          json.writeFieldName("schemes");
          json.writeArray(schemes.toArray(String[]::new), 0, schemes.size());
          json.writeEndObject();
          json.writeRaw('\n');
        });
  }

  ParseRequest decode(Parameters fields) {
    SegmentedBuffer data = fields.text("data");
    if (data == null) {
      throw new JamoException("expected the parameter 'data'");
    }
    String asked = fields.option("model");
    checkModel(asked);
    String id = ids.containsKey(asked) ? asked : model;
    String scheme = ids.getOrDefault(id, schemes.get(0));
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
    var text = new ParseRequest.Text(data::openText, prefix(id), "\"}\n");
    return new ParseRequest(
        List.of(text), "data", scheme, true, input, inJsonString, Exchange.JSON);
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
    boolean dated =
        asked.startsWith(model + "-") && DIGIT.matcher(asked.substring(model.length())).find();
    if (!List.of("", "ko", "kor").contains(asked)
        && !(model + "-").startsWith(asked + "-")
        && !ids.containsKey(asked)
        && !dated) {
      throw new JamoException(
          "model: expected "
              + String.join(" or ", ids.keySet())
              + ", found "
              + Parameters.quoted(asked));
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
