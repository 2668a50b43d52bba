package org.jamoparser.internal.pipeline;

import java.util.List;
import org.jamoparser.core.JamoException;
import org.jamoparser.internal.engine.Tokens;
import org.jamoparser.internal.text.TextSentence;

/** Sentences whose ends the user chose, so that they cannot be cut when they grow too long. */
public final class Presplit {
  /** The longest sentence, and the longest line, in UTF-16 units. */
  public static final int MAX_LENGTH = 100_000;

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

  /** Returns the error for a sentence over {@link #MAX_LENGTH}. */
  public static JamoException tooLong(String place, long number) {
    return overLimit(place, number, MAX_LENGTH + " characters, found more");
  }

  private static JamoException overLimit(String place, long number, String limit) {
    return new JamoException(
        place
            + number
            + ": expected a sentence of at most "
            + limit
            + "; split it, or give it as raw text");
  }

  /** Returns the sentence that these forms spell with a space between each two. */
  public static TextSentence join(List<String> forms) {
    int[] bounds = new int[2 * forms.size()];
    int at = 0;
    for (int i = 0; i < forms.size(); i++) {
      bounds[2 * i] = at;
      at += forms.get(i).length();
      bounds[2 * i + 1] = at++;
    }
    return new TextSentence(String.join(" ", forms), bounds, "", " ", 0, 0, false, false);
  }
}
