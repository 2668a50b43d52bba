package org.jamoparser;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.morph.MorphemeColumns;

/**
 * Draws sentences one under another, each in a nested {@code svg} element that the page can lift
 * out, and redraw upright from each arc's {@code data-level}. The picture brings its own white
 * ground, so that it reads on any background.
 */
final class SvgTree {
  // A picture is laid out whole, in memory, and a larger one is slow to open in a browser.
  private static final int MAX_TOKENS = 5000;
  private static final int MAX_LENGTH = 200_000;

  private static final int TOP = 8;
  private static final int LEVEL = 24;
  private static final int CORNER = 9;

  /** How far from a head's middle its arcs leave, clear of the arrow that arrives there. */
  private static final int SHOULDER = 9;

  private static final String FONT =
      " font-family=\"system-ui, 'Apple SD Gothic Neo', 'Malgun Gothic', 'Noto Sans CJK KR',"
          + " NanumGothic, sans-serif\" text-anchor=\"middle\"";

  private final Sentence sentence;
  private final ArcLayout layout;
  private final StringBuilder out = new StringBuilder();

  /** Where the arcs end, just above the words. */
  private final int floor;

  private SvgTree(Sentence sentence) {
    this.sentence = sentence;
    this.layout = new ArcLayout(sentence);
    this.floor = TOP + layout.highestLevel * LEVEL + 20;
  }

  /** Refuses a picture that has grown this large with the sentence of this number. */
  static void checkSize(int tokens, int length, long number) {
    if (tokens > MAX_TOKENS || length > MAX_LENGTH) {
      throw new JamoException(
          "a picture holds at most %d tokens and %d characters, and sentence %d goes past that; draw less at a time"
              .formatted(MAX_TOKENS, MAX_LENGTH, number));
    }
  }

  /** Writes a word at a time, as the largest picture is megabytes of text. */
  static void write(List<Sentence> sentences, OutputStream bytes) throws IOException {
    Writer document = new OutputStreamWriter(bytes, UTF_8);
    List<SvgTree> pictures = sentences.stream().map(SvgTree::new).toList();
    int width = pictures.stream().mapToInt(picture -> picture.layout.width).max().orElse(1);
    int height = Math.max(1, pictures.stream().mapToInt(SvgTree::height).sum());
    document.append("<svg xmlns=\"http://www.w3.org/2000/svg\"").append(size(width, height));
    document.append(">\n<rect width=\"100%\" height=\"100%\" rx=\"12\" fill=\"#fff\"/>\n");
    int y = 0;
    for (SvgTree picture : pictures) {
      picture.draw(y, document);
      y += picture.height();
    }
    document.append("</svg>\n").flush();
  }

  private static String size(int width, int height) {
    return " width=\"%d\" height=\"%d\" viewBox=\"0 0 %1$d %2$d\"".formatted(width, height);
  }

  private int height() {
    Token first = sentence.token(0);
    int noteLines = (first.morphs().isEmpty() ? 0 : 2) + (first.upos().isEmpty() ? 0 : 1);
    return floor + 42 + 16 * noteLines;
  }

  private void draw(int y, Appendable document) throws IOException {
    out.append("<svg y=\"").append(y).append('"');
    out.append(size(layout.width, height())).append(FONT).append(" role=\"img\">\n<title>");
    escape(sentence.caption());
    out.append("</title>\n");
    for (int i = 0; i < sentence.tokens().size(); i++) {
      out.append("<g class=\"word\">");
      word(sentence.token(i), i);
      arc(sentence.token(i), i);
      document.append(out.append("</g>\n"));
      out.setLength(0);
    }
    out.trimToSize();
    document.append("</svg>\n");
  }

  private void word(Token token, int i) {
    int x = layout.centres[i];
    int y = floor + 22;
    text(x, y, ArcLayout.FORM_SIZE, "class=\"form\" fill=\"#1c2330\"", token.form());
    String note = "class=\"note\" fill=\"#5b6577\"";
    if (!token.morphs().isEmpty()) {
      text(x, y + 20, ArcLayout.NOTE_SIZE, note, MorphemeColumns.lemma(token.morphs()));
      y += 35;
      text(x, y, ArcLayout.TAG_SIZE, note, MorphemeColumns.xpos(token.morphs()));
    }
    if (token.upos().isPresent()) {
      text(x, y + 16, ArcLayout.TAG_SIZE, note + " font-weight=\"bold\"", token.upos().get());
    }
  }

  private void arc(Token token, int i) {
    boolean doubtful = token.isDoubtful();
    out.append("<g data-level=\"").append(layout.levels[i]);
    out.append(
        doubtful
            ? "\" class=\"arc doubtful\" color=\"#b45309\">"
            : "\" class=\"arc\" color=\"#2b5fc7\">");
    if (token.hasConfidence()) {
      token.appendConfidence(out.append("<title>confidence ")).append("</title>");
    }
    int x = layout.centres[i];
    int y = floor - 4 - layout.levels[i] * LEVEL;
    int head = token.headId() - 1;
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
    String label = token.label() + (doubtful ? "?" : "");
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
