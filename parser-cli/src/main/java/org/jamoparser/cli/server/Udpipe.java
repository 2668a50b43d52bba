package org.jamoparser.cli.server;

import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jamoparser.cli.input.InputFormat;
import org.jamoparser.cli.input.Origin;
import org.jamoparser.cli.input.Source;
import org.jamoparser.cli.input.VerticalSource;
import org.jamoparser.cli.output.Conllu;
import org.jamoparser.cli.output.Format;
import org.jamoparser.cli.output.JsonStrings;
import org.jamoparser.cli.output.WordsOnly;
import org.jamoparser.core.JamoException;
import org.jamoparser.internal.pipeline.Pipeline;
import org.jamoparser.internal.text.Segmenter;

/** Reads requests in the REST protocol of UDPipe, where a stage is asked for by naming it. */
final class Udpipe {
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

  private final Segmenter segmenter;
  private final String model;
  private final String opening;

  Udpipe(Pipeline pipeline, String model) {
    this.segmenter = pipeline.segmenter();
    this.model = model;
    String licence = pipeline.provenance().getOrDefault("licence", "");
    String credit = "jamo, model " + model + (licence.isEmpty() ? "" : ", " + licence);
    opening =
        "{\"model\":"
            + JsonStrings.quote(model)
            + ",\"acknowledgements\":["
            + JsonStrings.quote(credit)
            + "],\"result\":\"";
  }

  String models() {
    return "{\"models\":{%s:[\"tokenizer\",\"tagger\",\"parser\"]},\"default_model\":%1$s}\n"
        .formatted(JsonStrings.quote(model));
  }

  Order order(Parameters fields) {
    SegmentedBuffer data = fields.text("data");
    if (data == null) {
      throw new JamoException("expected the parameter 'data'");
    }
    checkModel(fields.option("model"));
    boolean tokenizes = fields.has("tokenizer");
    List<String> options = tokenizerOptions(fields.option("tokenizer"));
    String input =
        !tokenizes
            ? fields.choice("input", INPUTS)
            : options.contains("presegmented") ? "lines" : "text";
    Supplier<Source> source = () -> open(input, data.openText());
    Format format =
        switch (fields.choice("output", OUTPUTS)) {
          case "horizontal" -> WordsOnly.HORIZONTAL;
          case "horizontal=paragraphs" -> WordsOnly.HORIZONTAL.inParagraphs();
          case "vertical" -> WordsOnly.VERTICAL;
          case "vertical=paragraphs" -> WordsOnly.VERTICAL.inParagraphs();
          case "plaintext" -> WordsOnly.PLAIN_TEXT;
          case "plaintext=normalized_spaces" -> WordsOnly.NORMALIZED_TEXT.inParagraphs();
          default ->
              new Conllu(
                  isOn(fields, "tagger"),
                  isOn(fields, "parser"),
                  options.contains("ranges"),
                  tokenizes && !options.contains("normalized_spaces"));
        };
    Format inJsonString =
        (sentence, out) -> {
          StringBuilder plain = new StringBuilder();
          format.append(sentence, plain);
          JsonStrings.escape(plain.toString(), out);
        };
    return new Order(
        source, !input.equals("text"), false, Exchange.JSON, opening, inJsonString::write, "\"}\n");
  }

  private static boolean isOn(Parameters fields, String stage) {
    return fields.has(stage) && !fields.option(stage).equals("none");
  }

  private Source open(String input, Reader data) {
    Origin origin = new Origin("data", false);
    if (input.equals("vertical")) {
      return new VerticalSource(data, origin);
    }
    InputFormat format =
        switch (input) {
          case "text" -> InputFormat.TEXT;
          case "lines" -> InputFormat.LINES;
          case "horizontal" -> InputFormat.TOKENS;
          default -> InputFormat.CONLLU;
        };
    return format.open(data, origin, segmenter);
  }

  /** Besides a prefix of our id, takes the language's codes and UDPipe's longer, dated ids. */
  private void checkModel(String asked) {
    if (!List.of("", "ko", "kor").contains(asked)
        && !(model + "-").startsWith(asked + "-")
        && !asked.startsWith(model + "-")) {
      throw new JamoException("model: expected " + model + ", found " + Values.quoted(asked));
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
                + Values.quoted(name));
      }
      options.add(name);
    }
    return options;
  }
}
