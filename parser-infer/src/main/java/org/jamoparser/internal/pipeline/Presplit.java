package org.jamoparser.internal.pipeline;

import java.util.List;
import java.util.function.IntPredicate;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.treebank.TreebankReader;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.engine.Tokens;
import org.jamoparser.internal.text.TextSentence;

/** Sentences whose ends the user chose, so that they cannot be cut when they grow too long. */
public final class Presplit {
  /** The longest sentence, and the longest line, in UTF-16 units. */
  public static final int MAX_LENGTH = 100_000;

  /** Ten times the longest text leaves room for the other columns and the comments. */
  public static final TreebankReader.Limits TREEBANK_LIMITS =
      new TreebankReader.Limits(Tokens.LIMIT, MAX_LENGTH, 10 * MAX_LENGTH);

  private Presplit() {}

  /**
   * Refuses a sentence of too many tokens.
   *
   * @param place what a message puts just before {@code number}, such as {@code "input.txt:"}
   */
  public static void checkSize(int tokens, String place, long number) {
    if (tokens > Tokens.LIMIT) {
      throw overLimit(place, number, Tokens.LIMIT + " tokens, found " + tokens);
    }
  }

  /** Refuses a sentence over {@link #MAX_LENGTH}. */
  public static void checkLength(int length, String place, long number) {
    if (length > MAX_LENGTH) {
      throw overLimit(place, number, MAX_LENGTH + " characters, found more");
    }
  }

  private static JamoException overLimit(String place, long number, String limit) {
    return new JamoException(
        "%s%s: expected a sentence of at most %s; split it, or give it as raw text"
            .formatted(place, number, limit));
  }

  /** Returns the text of a treebank's words, with a space after each unless MISC says no. */
  public static TextSentence of(TreebankSentence sentence, String file) {
    List<String> forms = sentence.forms();
    checkLength(String.join(" ", forms).length(), file + ":", sentence.line());
    return join(forms, i -> sentence.words().get(i).spaceAfter());
  }

  /** Returns the sentence that these forms spell with a space between each two. */
  public static TextSentence join(List<String> forms) {
    return join(forms, i -> true);
  }

  private static TextSentence join(List<String> forms, IntPredicate spaceAfter) {
    int[] bounds = new int[2 * forms.size()];
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < forms.size(); i++) {
      bounds[2 * i] = text.append(i > 0 && spaceAfter.test(i - 1) ? " " : "").length();
      bounds[2 * i + 1] = text.append(forms.get(i)).length();
    }
    return new TextSentence(text.toString(), bounds, "", " ", 0, 0, false, false);
  }
}
