package org.jamoparser;

import java.util.HexFormat;
import java.util.List;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.treebank.TreebankSentence;

/**
 * Writes a sentence as a JSON object on one line; the server's openapi.json describes it. It uses
 * no JSON library, so that the command need not wait for one to load.
 */
final class JsonLines {
  private JsonLines() {}

  static void append(Sentence sentence, StringBuilder out) {
    InputSentence input = sentence.input;
    TreebankSentence treebank = input.treebank();
    long[] bounds = sentence.codePointBounds();
    out.append("{\"id\":").append(input.number());
    field("sent_id", treebank == null ? "" : treebank.id(), out);
    field("file", input.file(), out);
    if (input.line() > 0) {
      out.append(",\"line\":").append(input.line());
    }
    field("text", treebank == null ? sentence.text() : treebank.text(), out);
    if (treebank == null) {
      offsets(bounds[0], bounds[bounds.length - 1], out);
    }
    if (input.text().cut()) {
      out.append(",\"cut\":true");
    }
    out.append(",\"tokens\":[");
    for (int i = 0; i < sentence.tokens().size(); i++) {
      Token token = sentence.token(i);
      out.append(i == 0 ? "{\"id\":" : ",{\"id\":").append(i + 1);
      field("form", token.form(), out);
      if (treebank == null) {
        offsets(bounds[2 * i], bounds[2 * i + 1], out);
      }
      field("upos", token.upos().orElse(""), out);
      if (sentence.hasTree()) {
        out.append(",\"head\":").append(token.headId());
      }
      field("label", token.label(), out);
      if (token.hasConfidence()) {
        token.appendConfidence(out.append(",\"confidence\":"));
      }
      morphemes(sentence, i, treebank == null ? bounds[2 * i] : -1, out);
      out.append('}');
    }
    out.append("]}\n");
  }

  /** {@code start} is the token's offset, or negative if it has none. */
  private static void morphemes(Sentence sentence, int token, long start, StringBuilder out) {
    List<Morph> word = sentence.token(token).morphs();
    String form = sentence.token(token).form();
    for (int i = 0; i < word.size(); i++) {
      out.append(i == 0 ? ",\"morphemes\":[{\"form\":\"" : ",{\"form\":\"");
      escape(word.get(i).form(), out).append('"');
      field("tag", word.get(i).tag(), out);
      if (start >= 0) {
        offsets(
            start + form.codePointCount(0, word.get(i).start()),
            start + form.codePointCount(0, word.get(i).end()),
            out);
      }
      String listed = sentence.analysis.dictionaryForm(token, i);
      if (listed != null) {
        field("dictionary_form", listed, out);
      }
      out.append(i == word.size() - 1 ? "}]" : "}");
    }
  }

  private static void offsets(long start, long end, StringBuilder out) {
    out.append(",\"start\":").append(start).append(",\"end\":").append(end);
  }

  /** Appends a field that is not its object's first, unless the value is empty. */
  private static void field(String name, String value, StringBuilder out) {
    if (!value.isEmpty()) {
      escape(value, out.append(",\"").append(name).append("\":\"")).append('"');
    }
  }

  /** Appends the inside of a string, with nothing that a reader could take for a line end. */
  private static StringBuilder escape(String text, StringBuilder out) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int known = c > '\\' ? -1 : "\"\\\n\t".indexOf(c);
      if (known >= 0) {
        out.append('\\').append("\"\\nt".charAt(known));
      } else if (Glyphs.isControl(c)) {
        out.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        out.append(c);
      }
    }
    return out;
  }
}
