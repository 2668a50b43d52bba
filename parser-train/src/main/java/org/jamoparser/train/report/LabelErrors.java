package org.jamoparser.train.report;

import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;
import static org.jamoparser.train.report.Html.format;

import java.util.Comparator;
import java.util.List;
import org.jamoparser.train.report.Table.Column;
import tools.jackson.databind.JsonNode;

/** The table of the relations that go wrong most. */
final class LabelErrors {
  private static final int SHOWN = 15;

  private record Label(String name, int gold, int wrongHead, int wrongLabel, String confusedWith) {
    static Label of(JsonNode json) {
      return new Label(
          json.path("label").asString(""),
          json.path("gold").asInt(0),
          json.path("wrong_head").asInt(0),
          json.path("wrong_label").asInt(0),
          json.path("confused_with").asString(""));
    }

    int errors() {
      return wrongHead + wrongLabel;
    }
  }

  private LabelErrors() {}

  /** The section for the content of {@code errors.json}; nothing if it lists no error. */
  static String section(JsonNode errors) {
    List<Label> labels =
        errors
            .path("labels")
            .valueStream()
            .map(Label::of)
            .filter(label -> label.errors() > 0)
            .sorted(Comparator.comparingInt(Label::errors).reversed())
            .toList();
    if (labels.isEmpty()) {
      return "";
    }
    int total = labels.stream().mapToInt(Label::errors).sum();
    return format(
        """
        <h2>Labels that go wrong most</h2>
        <p>At epoch %d, %,d dev tokens have a wrong head or label.</p>
        %s""",
        errors.path("epoch").asInt(0),
        total,
        Table.of(columns(total, labels.get(0).errors()), labels.stream().limit(SHOWN).toList()));
  }

  private static List<Column<Label>> columns(int total, int most) {
    return List.of(
        new Column<>(
            "Label", "the relation that the dev set gives.", label -> escapeHtml4(label.name())),
        new Column<>("Tokens", "how many have it there.", label -> format("%,d", label.gold())),
        new Column<>(
            "Wrong",
            "the share of those that got a wrong head or label.",
            label -> format("%.1f%%", 100.0 * label.errors() / label.gold())),
        new Column<>(
            "Of all errors",
            "this label’s share of the errors of all labels.",
            label -> format("%.1f%%", 100.0 * label.errors() / total)),
        new Column<>(
            "Wrong head",
            "tokens attached to the wrong word, whatever their label.",
            label -> format("%,d", label.wrongHead())),
        new Column<>(
            "Wrong label",
            "tokens attached to the right word under another label.",
            label -> format("%,d", label.wrongLabel())),
        new Column<>(
            "Taken for",
            "the commonest of those other labels.",
            label -> escapeHtml4(label.confusedWith())),
        new Column<>(
            "Errors",
            "wrong heads <i class=\"c0\">■</i> and wrong labels <i class=\"c1\">■</i>, to scale.",
            label -> bar(label, most)));
  }

  private static String bar(Label label, int most) {
    return format(
        """
        <svg class="bar" aria-hidden="true"><rect class="c1" width="%.1f%%" height="10"/>\
        <rect class="c0" width="%.1f%%" height="10"/></svg>""",
        100.0 * label.errors() / most, 100.0 * label.wrongHead() / most);
  }
}
