package org.jamoparser.train.report;

import static org.jamoparser.train.report.Html.format;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;

/** A line chart over epochs, in SVG. */
final class Chart {
  record Point(int epoch, double value) {}

  record Series(String name, List<Point> points) {}

  private static final int WIDTH = 360;
  private static final int HEIGHT = 240;
  private static final int LEFT = 42;
  private static final int RIGHT = WIDTH - 12;
  private static final int TOP = 12;
  private static final int BOTTOM = HEIGHT - 36;

  /** A range widened to whole steps of 1, 2 or 5 times a power of ten. */
  private record Axis(double start, double step, int steps) {
    static Axis around(DoubleSummaryStatistics values, double leastStep) {
      double rough = Math.max(leastStep, (values.getMax() - values.getMin()) / 6);
      double power = Math.pow(10, Math.floor(Math.log10(rough)));
      double leading = rough / power;
      double step = power * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
      double start = Math.floor(values.getMin() / step) * step;
      return new Axis(start, step, Math.max(1, (int) Math.ceil((values.getMax() - start) / step)));
    }

    double tick(int index) {
      return start + index * step;
    }

    String label(int index) {
      int decimals = (int) Math.max(0, -Math.floor(Math.log10(step)));
      return format("%." + decimals + "f", tick(index));
    }

    double place(double value, int from, int to) {
      return from + (value - start) / (step * steps) * (to - from);
    }
  }

  private final Axis epochs;
  private final Axis values;
  private final StringBuilder svg = new StringBuilder();

  private Chart(List<Point> points) {
    epochs = Axis.around(points.stream().mapToDouble(Point::epoch).summaryStatistics(), 1);
    values = Axis.around(points.stream().mapToDouble(Point::value).summaryStatistics(), 0.01);
  }

  /** A captioned figure with a dashed line at the best epoch; nothing if there are no points. */
  static String figure(String title, String unit, List<Series> all, int bestEpoch) {
    List<Series> shown = all.stream().filter(series -> !series.points().isEmpty()).toList();
    if (shown.isEmpty()) {
      return "";
    }
    Chart chart = new Chart(shown.stream().flatMap(series -> series.points().stream()).toList());
    chart.grid(bestEpoch);
    StringBuilder legend = new StringBuilder();
    for (int i = 0; i < shown.size(); i++) {
      chart.line(shown.get(i), i);
      legend.append(format(" <span><i class=\"c%d\">●</i> %s</span>", i, shown.get(i).name()));
    }
    legend.append(" <span><i class=\"dashes\"></i> best epoch</span>");
    return format(
        """
        <figure><figcaption><b>%s</b> (%s)<br>%s</figcaption>
        <svg viewBox="0 0 %d %d" role="img" aria-label="%s by epoch">
        %s</svg></figure>
        """,
        title, unit, legend, WIDTH, HEIGHT, title, chart.svg);
  }

  private void grid(int bestEpoch) {
    for (int i = 0; i <= values.steps(); i++) {
      double y = y(values.tick(i));
      svg.append(format("<line x1=\"%d\" x2=\"%d\" y1=\"%.1f\" y2=\"%.1f\"/>", LEFT, RIGHT, y, y));
      text(LEFT - 6, y + 4, "end", values.label(i));
    }
    for (int i = 0; i <= epochs.steps(); i++) {
      text(x(epochs.tick(i)), BOTTOM + 16, "middle", epochs.label(i));
    }
    text((LEFT + RIGHT) / 2.0, HEIGHT - 4, "middle", "epoch");
    double x = x(bestEpoch);
    svg.append(
        format(
            "<line class=\"best\" x1=\"%.1f\" x2=\"%.1f\" y1=\"%d\" y2=\"%d\"/>",
            x, x, TOP, BOTTOM));
  }

  private void line(Series series, int colour) {
    String path =
        series.points().stream()
            .map(point -> format("%.1f,%.1f", x(point.epoch()), y(point.value())))
            .collect(Collectors.joining(" "));
    svg.append(format("<g class=\"c%d\"><polyline points=\"%s\"/>\n", colour, path));
    for (Point point : series.points()) {
      svg.append(
          format(
              "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"2\"><title>%s, epoch %d: %.4g</title></circle>\n",
              x(point.epoch()), y(point.value()), series.name(), point.epoch(), point.value()));
    }
    svg.append("</g>");
  }

  private void text(double x, double y, String anchor, String text) {
    svg.append(
        format("<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\">%s</text>\n", x, y, anchor, text));
  }

  private double x(double epoch) {
    return epochs.place(epoch, LEFT, RIGHT);
  }

  private double y(double value) {
    return values.place(value, BOTTOM, TOP);
  }
}
