package org.jamoparser.train.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;
import static org.jamoparser.train.report.Html.format;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jamoparser.core.io.AtomicFile;
import org.jamoparser.core.io.FileErrors;
import org.jamoparser.train.report.Table.Column;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes a run's {@code report.html}: one file, with no script and no outside resource. */
public final class RunReport {
  /** A key of {@code metrics.jsonl}. */
  private record Metric(String key, String name, String meaning) {
    Metric inScheme(String scheme) {
      String escaped = escapeHtml4(scheme);
      return new Metric(
          key + "_" + scheme,
          name + " " + escaped,
          name + " in the scheme " + escaped + ", on its own dev sentences");
    }

    boolean isIn(JsonNode epoch) {
      return epoch.path(key).isNumber();
    }

    double of(JsonNode epoch) {
      return epoch.path(key).asDouble();
    }
  }

  private static final Logger LOG = LoggerFactory.getLogger(RunReport.class);
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Metric LOSS =
      new Metric(
          "loss",
          "Loss",
          "the error that training reduces, as a mean per token. Compare it only within a run");
  private static final Metric LAS =
      new Metric("dev_las", "LAS", "tokens with the right head and the right label");
  private static final Metric UAS =
      new Metric("dev_uas", "UAS", "tokens with the right head, whatever the label");
  private static final Metric UPOS =
      new Metric("dev_upos", "UPOS", "tokens with the right universal part of speech");
  private static final Metric XPOS =
      new Metric("dev_xpos", "XPOS", "tokens whose morphemes all have the right tags");
  private static final Metric LEMMAS =
      new Metric("dev_lemmas", "Lemmas", "tokens that are split into the right morphemes");
  private static final Metric MORPHEMES =
      new Metric("dev_morphemes", "Morphemes", "F1 of the tagged morphemes found in raw text");

  private final List<JsonNode> epochs;
  private final JsonNode best;
  private final List<Metric> scores;

  private RunReport(List<JsonNode> epochs) {
    this.epochs = epochs;
    best =
        epochs.stream()
            .max(Comparator.comparingDouble(epoch -> new EpochFigures(epoch).overall()))
            .orElseThrow();
    scores =
        Stream.concat(Stream.of(LAS, UAS, UPOS, XPOS, LEMMAS, MORPHEMES), otherSchemes(best))
            .filter(m -> m.isIn(best))
            .toList();
  }

  /** A further scheme's keys end in its name, as in dev_las_klue. */
  private static Stream<Metric> otherSchemes(JsonNode epoch) {
    String prefix = LAS.key() + "_";
    return epoch
        .propertyStream()
        .map(Map.Entry::getKey)
        .filter(key -> key.startsWith(prefix))
        .map(key -> key.substring(prefix.length()))
        .flatMap(
            scheme -> Stream.of(LAS, UPOS, XPOS, LEMMAS).map(metric -> metric.inScheme(scheme)));
  }

  /** Reads what there is of {@code metrics.jsonl}, {@code errors.json} and {@code config.yaml}. */
  public static void write(Path runFolder) {
    try {
      String page = page(runFolder);
      AtomicFile.write(runFolder.resolve(RunFiles.REPORT), out -> out.write(page.getBytes(UTF_8)));
    } catch (IOException e) {
      throw FileErrors.cannot("make a report from " + runFolder, e);
    }
  }

  private static String page(Path folder) throws IOException {
    List<JsonNode> epochs = new ArrayList<>();
    for (String line : text(folder.resolve(RunFiles.METRICS)).strip().lines().toList()) {
      epochs.add(JSON.readTree(line));
    }
    String errors = errors(folder.resolve(RunFiles.ERRORS));
    String name = escapeHtml4(String.valueOf(folder.toAbsolutePath().normalize().getFileName()));
    try (InputStream style = RunReport.class.getResourceAsStream("report.css")) {
      return format(
          """
          <!doctype html>
          <html lang="en">
          <meta charset="utf-8">
          <meta name="viewport" content="width=device-width, initial-scale=1">
          <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
          <title>%s: jamo training run</title>
          <style>
          %s</style>
          <h1>%s</h1>
          %s<details><summary>Config</summary><pre>%s</pre></details>
          </html>
          """,
          name,
          new String(Objects.requireNonNull(style).readAllBytes(), UTF_8),
          name,
          epochs.isEmpty() ? "<p>No epoch has finished.</p>\n" : new RunReport(epochs).body(errors),
          escapeHtml4(text(folder.resolve(RunFiles.CONFIG))));
    }
  }

  /** The table is an extra, so a damaged file must not cost the run. */
  private static String errors(Path file) throws IOException {
    try {
      return LabelErrors.section(JSON.readTree(text(file)));
    } catch (JsonProcessingException | CharacterCodingException e) {
      LOG.warn(
          "{} is damaged, so the report lacks its table until a better epoch rewrites it", file);
      return "";
    }
  }

  private static String text(Path file) throws IOException {
    return Files.exists(file) ? Files.readString(file) : "";
  }

  private String body(String errors) {
    String charts =
        chart("Training", "loss per token; lower is better", LOSS)
            + chart("Dev trees", "%", LAS, UAS)
            + chart("Dev tags", "%", UPOS, XPOS, LEMMAS, MORPHEMES);
    return summary() + "<div class=\"charts\">\n" + charts + "</div>\n" + errors + epochTable();
  }

  private String summary() {
    double seconds = epochs.stream().mapToDouble(epoch -> epoch.path("seconds").asDouble()).sum();
    StringBuilder figures = new StringBuilder();
    for (Metric score : scores) {
      figures.append(
          format(
              "<div><dt>%s</dt><dd>%.2f%%</dd><dd class=\"key\">%s</dd></div>\n",
              score.name(), score.of(best), score.meaning()));
    }
    return format(
        """
        <p>Scores at epoch %d, the best of %d. An epoch is one pass over the training data; \
        these took %,.0f seconds in all.</p>
        <dl>
        %s</dl>
        <p class="key">The scores are on dev, the sentences that the config names to check the model on, and higher is better. \
        If those are in the training data too, expect less on new text. \
        A token is a word or a mark as the treebank splits them, and its head is the token that it depends on. \
        The best epoch has the highest mean of the scores other than UAS. It is the dashed line in the charts, \
        and its model is <code>%s</code>. Where the config’s metric is conllx, LAS and UAS leave out punctuation.</p>
        """,
        number(best), epochs.size(), seconds, figures, RunFiles.BEST);
  }

  private String chart(String title, String unit, Metric... metrics) {
    List<Chart.Series> series = new ArrayList<>();
    for (Metric metric : metrics) {
      List<Chart.Point> points =
          epochs.stream()
              .filter(metric::isIn)
              .map(epoch -> new Chart.Point(number(epoch), metric.of(epoch)))
              .toList();
      series.add(new Chart.Series(metric.name(), points));
    }
    return Chart.figure(title, unit, series, number(best));
  }

  private String epochTable() {
    List<Column<JsonNode>> columns = new ArrayList<>();
    columns.add(new Column<>("Epoch", "", epoch -> String.valueOf(number(epoch))));
    columns.add(
        new Column<>(LOSS.name(), LOSS.meaning() + ".", epoch -> format("%.4f", LOSS.of(epoch))));
    columns.add(
        new Column<>(
            "Tokens/s",
            "tokens trained on in a second, without the time to score dev.",
            epoch ->
                format(
                    "%,.0f", epoch.path("tokens").asDouble() / epoch.path("seconds").asDouble())));
    for (Metric score : scores) {
      columns.add(
          new Column<>(
              score.name(),
              "",
              epoch -> score.isIn(epoch) ? format("%.2f%%", score.of(epoch)) : ""));
    }
    return format(
        "<details><summary>Every epoch</summary>\n%s</details>\n", Table.of(columns, epochs));
  }

  private static int number(JsonNode epoch) {
    return epoch.path("epoch").asInt();
  }
}
