package org.jamoparser.internal.pipeline;

import java.util.List;
import org.jamoparser.core.JamoException;
import org.jamoparser.internal.engine.Tokens;
import org.jamoparser.internal.text.TextSentence;

/** Sentences whose ends the user chose, so that they cannot be cut when they grow too long. */
public final class Presplit {

  private Presplit() {}

  /**
   * Refuses a sentence over the limit.
   *
   * @param place what a message puts just before {@code number}, such as {@code "input.txt:"}
   */
  public static void checkSize(int tokens, String place, long number) {
    if (tokens > Tokens.LIMIT) {
      throw new JamoException(
          place
              + number
              + ": expected a sentence of at most "
              + Tokens.LIMIT
              + " tokens, found "
              + tokens
              + "; split it, or give it as raw text");
    }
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
