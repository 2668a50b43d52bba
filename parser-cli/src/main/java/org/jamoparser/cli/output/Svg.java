package org.jamoparser.cli.output;

import java.io.IOException;
import java.util.List;

/**
 * Draws sentences one under another, each in a nested {@code svg} element that the page can lift
 * out. The picture brings its own white ground, so that it reads on any background.
 */
public final class Svg {

  private static final int TOP = 8;
  private static final int LEVEL = 24;
  private static final int CORNER = 9;

  /** How far from a head's middle its arcs leave, clear of the arrow that arrives there. */
  private static final int SHOULDER = 9;

  private static final String FONT =
      " font-family=\"system-ui, 'Apple SD Gothic Neo', 'Malgun Gothic', 'Noto Sans CJK KR',"
          + " NanumGothic, sans-serif\" text-anchor=\"middle\"";

  private final Parsed sentence;
  private final ArcLayout layout;
  private final StringBuilder out = new StringBuilder();

  /** Where the arcs end, just above the words. */
  private final int floor;

  private Svg(Parsed sentence) {
    this.sentence = sentence;
    this.layout = new ArcLayout(sentence);
    this.floor = TOP + layout.highestLevel * LEVEL + 20;
  }

  /** Writes a word at a time, as the largest picture is megabytes of text. */
  static void write(List<Parsed> sentences, Appendable document) throws IOException {
    List<Svg> pictures = sentences.stream().map(Svg::new).toList();
    int width = pictures.stream().mapToInt(picture -> picture.layout.width).max().orElse(1);
    int height = Math.max(1, pictures.stream().mapToInt(Svg::height).sum());
    document.append("<svg xmlns=\"http://www.w3.org/2000/svg\"").append(size(width, height));
    document.append(">\n<rect width=\"100%\" height=\"100%\" rx=\"12\" fill=\"#fff\"/>\n");
    int y = 0;
    for (Svg picture : pictures) {
      picture.draw(y, document);
      y += picture.height();
    }
    document.append("</svg>\n");
  }

  private static String size(int width, int height) {
    return " width=\"%d\" height=\"%d\" viewBox=\"0 0 %1$d %2$d\"".formatted(width, height);
  }

  private int height() {
    int noteLines =
        (sentence.morphemes(0).isEmpty() ? 0 : 2) + (sentence.upos(0).isEmpty() ? 0 : 1);
    return floor + 42 + 16 * noteLines;
  }

  private void draw(int y, Appendable document) throws IOException {
    out.append("<svg y=\"").append(y).append('"');
    out.append(size(layout.width, height())).append(FONT).append(" role=\"img\">\n<title>");
    escape(sentence.caption());
    out.append("</title>\n");
    for (int i = 0; i < sentence.size(); i++) {
      out.append("<g class=\"word\">");
      word(i);
      arc(i);
      document.append(out.append("</g>\n"));
      out.setLength(0);
    }
    out.trimToSize();
    document.append("</svg>\n");
  }

  private void word(int i) {
    int x = layout.centres[i];
    int y = floor + 22;
    text(x, y, ArcLayout.FORM_SIZE, "class=\"form\" fill=\"#1c2330\"", sentence.forms().get(i));
    String note = "class=\"note\" fill=\"#5b6577\"";
    if (!sentence.morphemes(i).isEmpty()) {
      text(x, y + 20, ArcLayout.NOTE_SIZE, note, sentence.lemma(i));
      y += 35;
      text(x, y, ArcLayout.TAG_SIZE, note, sentence.xpos(i));
    }
    if (!sentence.upos(i).isEmpty()) {
      text(x, y + 16, ArcLayout.TAG_SIZE, note + " font-weight=\"bold\"", sentence.upos(i));
    }
  }

  private void arc(int i) {
    boolean doubtful = sentence.isDoubtful(i);
    out.append(
        doubtful
            ? "<g class=\"arc doubtful\" color=\"#b45309\">"
            : "<g class=\"arc\" color=\"#2b5fc7\">");
    if (sentence.hasConfidence(i)) {
      sentence.appendConfidence(i, out.append("<title>confidence ")).append("</title>");
    }
    int x = layout.centres[i];
    int y = floor - 4 - layout.levels[i] * LEVEL;
    int head = sentence.head(i) - 1;
    int labelX = x;
    out.append("<path class=\"line\" fill=\"none\" stroke=\"currentColor\" stroke-width=\"1.4\"");
    out.append(doubtful ? " stroke-dasharray=\"4 3\"" : "").append(" d=\"M");
    if (head < 0) {
      out.append(x).append(' ').append(y);
    } else {
      int toHead = Integer.signum(head - i);
      int bend = -toHead * CORNER;
      out.append(layout.centres[head] - toHead * SHOULDER).append(' ').append(floor);
      out.append('V').append(y + CORNER).append("q0 ").append(-CORNER);
      out.append(' ').append(bend).append(' ').append(-CORNER);
      out.append('H').append(x - bend).append('q').append(bend).append(" 0 ");
      out.append(bend).append(' ').append(CORNER);
      labelX = (x + layout.centres[i + toHead] - toHead * SHOULDER) / 2;
    }
    out.append('V').append(floor - 6).append("\"/><path fill=\"currentColor\" d=\"M");
    out.append(x).append(' ').append(floor).append("l-4-8h8z\"/>");
    String label = sentence.label(i) + (doubtful ? "?" : "");
    text(labelX, y - 5, ArcLayout.NOTE_SIZE, "fill=\"currentColor\"", label);
    out.append("</g>");
  }

  private void text(int x, int y, int fontSize, String attributes, String content) {
    out.append("<text x=\"").append(x).append("\" y=\"").append(y);
    out.append("\" font-size=\"").append(fontSize).append("\" ").append(attributes).append('>');
    escape(content);
    out.append("</text>");
  }

  private void escape(String text) {
    out.append(
        Glyphs.printable(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
  }
}
