package org.jamoparser;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jamoparser.core.morph.Morph;

/** Draws a sentence as an outline: a token a line, under its head. */
final class TerminalTree {
  /** In columns. A longer cell is not aligned, and a deeper branch is not indented further. */
  private static final int WIDEST = 90;

  /** A token's line: {@code lead} starts it, and {@code indent} starts its children's. */
  private record Row(Token token, String lead, String indent) {}

  private TerminalTree() {}

  static void append(Sentence sentence, StringBuilder out) {
    List<String[]> lines = new ArrayList<>();
    int[] widths = new int[3];
    for (Row row : outline(sentence)) {
      Token token = row.token();
      String[] cells = {
        row.lead() + token.id() + " " + token.form(),
        token.label() + (token.isDoubtful() ? "?" : ""),
        token.upos().orElse(""),
        morphemes(token.morphs())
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
  private static List<Row> outline(Sentence sentence) {
    List<Row> rows = new ArrayList<>();
    Deque<Row> waiting = new ArrayDeque<>(List.of(new Row(sentence.root(), "", "")));
    while (!waiting.isEmpty()) {
      Row row = waiting.pop();
      rows.add(row);
      List<Token> children = row.token().children();
      for (int i = children.size() - 1; i >= 0; i--) {
        boolean last = i == children.size() - 1;
        String step = row.indent().length() >= WIDEST ? "" : last ? "   " : "│  ";
        waiting.push(
            new Row(children.get(i), row.indent() + (last ? "└─ " : "├─ "), row.indent() + step));
      }
    }
    return rows;
  }

  private static String morphemes(List<Morph> word) {
    List<String> parts = new ArrayList<>();
    for (Morph morph : word) {
      parts.add(morph.toString());
    }
    return String.join(" + ", parts);
  }
}
