package org.jamoparser.cli.output;

import java.util.List;
import org.jamoparser.cli.input.Unparsed;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.treebank.TreebankSentence;

/**
 * Writes a sentence as a JSON object on one line; the server's openapi.json describes it. It uses
 * no JSON library, so that the command need not wait for one to load.
 */
public final class Json {
  static final Format LINES = (sentence, out) -> append(sentence, out).append('\n');

  /** The inside of an array. */
  public static final Format ELEMENTS =
      (sentence, out) -> append(sentence, sentence.input().number() > 1 ? out.append(',') : out);

  private Json() {}

  private static StringBuilder append(Parsed sentence, StringBuilder out) {
    Unparsed input = sentence.input();
    TreebankSentence original = input.original();
    long[] bounds = sentence.codePointBounds();
    out.append("{\"id\":").append(input.number());
    field("sent_id", original == null ? "" : original.id(), out);
    field("file", input.file(), out);
    if (input.line() > 0) {
      out.append(",\"line\":").append(input.line());
    }
    field("text", sentence.text(), out);
    if (original == null) {
      offsets(bounds[0], bounds[bounds.length - 1], out);
    }
    if (input.text().cut()) {
      out.append(",\"cut\":true");
    }
    out.append(",\"tokens\":[");
    for (int i = 0; i < sentence.size(); i++) {
      out.append(i == 0 ? "{\"id\":" : ",{\"id\":").append(i + 1);
      field("form", sentence.forms().get(i), out);
      if (original == null) {
        offsets(bounds[2 * i], bounds[2 * i + 1], out);
      }
      field("upos", sentence.upos(i), out);
      out.append(",\"head\":").append(sentence.head(i));
      field("label", sentence.label(i), out);
      if (sentence.hasConfidence(i)) {
        sentence.appendConfidence(i, out.append(",\"confidence\":"));
      }
      morphemes(sentence, i, original == null ? bounds[2 * i] : -1, out);
      out.append('}');
    }
    return out.append("]}");
  }

  /** {@code start} is the token's offset, or negative if it has none. */
  private static void morphemes(Parsed sentence, int token, long start, StringBuilder out) {
    List<Morph> word = sentence.morphemes(token);
    String form = sentence.forms().get(token);
    for (int i = 0; i < word.size(); i++) {
      out.append(i == 0 ? ",\"morphemes\":[{\"form\":\"" : ",{\"form\":\"");
      JsonStrings.escape(word.get(i).form(), out).append('"');
      field("tag", word.get(i).tag(), out);
      if (start >= 0) {
        offsets(
            start + form.codePointCount(0, word.get(i).start()),
            start + form.codePointCount(0, word.get(i).end()),
            out);
      }
      String listed = sentence.analysis().dictionaryForm(token, i);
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
      JsonStrings.escape(value, out.append(",\"").append(name).append("\":\"")).append('"');
    }
  }
}
