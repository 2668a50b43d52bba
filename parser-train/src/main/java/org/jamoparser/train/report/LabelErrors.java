package org.jamoparser.train.report;

import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;
import static org.jamoparser.train.report.Html.format;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;

/** The table of the relations that go wrong most. */
final class LabelErrors {
  private static final int SHOWN = 15;
  private static final int BAR_WIDTH = 200;

  private record Label(String name, int gold, int wrongHead, int wrongLabel, String confusedWith) {
    static Label of(JsonNode json) {
      return new Label(
          json.path("label").asText(""),
          json.path("gold").asInt(),
          json.path("wrong_head").asInt(),
          json.path("wrong_label").asInt(),
          json.path("confused_with").asText(""));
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
            .sorted(Comparator.comparing(Label::errors).reversed())
            .toList();
    if (labels.isEmpty()) {
      return "";
    }
    int total = labels.stream().mapToInt(Label::errors).sum();
    double scale = (double) BAR_WIDTH / labels.get(0).errors();
    StringBuilder rows = new StringBuilder();
    labels.stream().limit(SHOWN).forEach(label -> rows.append(row(label, total, scale)));
    return format(
        """
        <h2>Labels that go wrong most</h2>
        <p>%,d errors on dev at epoch %d, by gold label. A wrong label is counted where the head is right.</p>
        <div class="wide"><table>
        <tr><th class="text">Label<th>Gold<th>Wrong<th>Of all errors<th class="c0">Wrong head\
        <th class="c1">Wrong label<th class="text">Most often taken for<th>
        %s</table></div>
        """,
        total, errors.path("epoch").asInt(), rows);
  }

  private static String row(Label label, int total, double scale) {
    return format(
        """
        <tr><td class="text">%s<td>%,d<td>%.1f%%<td>%.1f%%<td>%,d<td>%,d<td class="text">%s\
        <td><svg width="%d" height="10" aria-hidden="true"><rect class="c1" width="%.1f" height="10"/>\
        <rect class="c0" width="%.1f" height="10"/></svg>
        """,
        escapeHtml4(label.name()),
        label.gold(),
        100.0 * label.errors() / label.gold(),
        100.0 * label.errors() / total,
        label.wrongHead(),
        label.wrongLabel(),
        escapeHtml4(label.confusedWith()),
        BAR_WIDTH,
        scale * label.errors(),
        scale * label.wrongHead());
  }
}
