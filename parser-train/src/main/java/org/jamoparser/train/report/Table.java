package org.jamoparser.train.report;

import static org.jamoparser.train.report.Html.format;

import java.util.List;
import java.util.function.Function;

/** A table with its key. Each cell names its column, so that a phone can show a row as a block. */
final class Table {
  /**
   * A column of a table whose rows are of type {@code T}.
   *
   * @param meaning for the key; empty if the name says all, or the page explains it elsewhere
   * @param cell gives markup
   */
  record Column<T>(String name, String meaning, Function<T, String> cell) {}

  private Table() {}

  /** The first column heads its row. */
  static <T> String of(List<Column<T>> columns, List<T> rows) {
    StringBuilder html = new StringBuilder("<ul class=\"key\">\n");
    for (Column<T> column : columns) {
      if (!column.meaning().isEmpty()) {
        html.append(format("<li><b>%s</b>: %s\n", column.name(), column.meaning()));
      }
    }
    html.append("</ul>\n<table>\n<thead><tr>");
    columns.forEach(column -> html.append("<th>").append(column.name()));
    html.append("\n<tbody>");
    for (T row : rows) {
      html.append("\n<tr>");
      for (Column<T> column : columns) {
        html.append(format("<td data-name=\"%s\">%s", column.name(), column.cell().apply(row)));
      }
    }
    return html.append("\n</table>\n").toString();
  }
}
