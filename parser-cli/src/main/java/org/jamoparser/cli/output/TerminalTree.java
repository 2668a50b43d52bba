package org.jamoparser.cli.output;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jamoparser.core.morph.Morph;

/** Draws a sentence as an outline: a token a line, under its head. */
final class TerminalTree implements Format {
  /** In columns. A longer cell is not aligned, and a deeper branch is not indented further. */
  private static final int WIDEST = 90;

  /** A token's line: {@code lead} starts it, and {@code indent} starts its children's. */
  private record Row(int token, String lead, String indent) {}

  @Override
  public void append(Parsed sentence, StringBuilder out) {
    List<String[]> lines = new ArrayList<>();
    int[] widths = new int[3];
    for (Row row : outline(sentence)) {
      int i = row.token();
      String[] cells = {
        row.lead() + (i + 1) + " " + sentence.forms().get(i),
        sentence.label(i) + (sentence.isDoubtful(i) ? "?" : ""),
        sentence.upos(i),
        morphemes(sentence.morphemes(i))
      };
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], Math.min(WIDEST, Glyphs.columns(cells[column])));
      }
      lines.add(cells);
    }
    out.append(Glyphs.printable(sentence.caption())).append('\n');
    for (String[] cells : lines) {
      StringBuilder line = new StringBuilder(cells[0]);
      for (int column = 0; column < widths.length; column++) {
        int padding = Math.max(0, widths[column] - Glyphs.columns(cells[column]));
        line.append(" ".repeat(padding + 2)).append(cells[column + 1]);
      }
      out.append(Glyphs.printable(line.toString().stripTrailing())).append('\n');
    }
    out.append('\n');
  }

  /** Lists the tokens depth first, without recursion: a tree can be 2,000 deep. */
  private static List<Row> outline(Parsed sentence) {
    // Linked lists by token id, which 0 ends.
    int[] lastChild = new int[sentence.size() + 1];
    int[] previousSibling = new int[sentence.size() + 1];
    for (int id = 1; id <= sentence.size(); id++) {
      previousSibling[id] = lastChild[sentence.head(id - 1)];
      lastChild[sentence.head(id - 1)] = id;
    }
    List<Row> rows = new ArrayList<>();
    Deque<Row> waiting = new ArrayDeque<>(List.of(new Row(lastChild[0] - 1, "", "")));
    while (!waiting.isEmpty()) {
      Row row = waiting.pop();
      rows.add(row);
      int last = lastChild[row.token() + 1];
      for (int id = last; id != 0; id = previousSibling[id]) {
        String step = row.indent().length() >= WIDEST ? "" : id == last ? "   " : "│  ";
        waiting.push(
            new Row(id - 1, row.indent() + (id == last ? "└─ " : "├─ "), row.indent() + step));
      }
    }
    return rows;
  }

  private static String morphemes(List<Morph> word) {
    List<String> parts = new ArrayList<>();
    for (Morph morph : word) {
      parts.add(morph.form() + "/" + morph.tag());
    }
    return String.join(" + ", parts);
  }
}
