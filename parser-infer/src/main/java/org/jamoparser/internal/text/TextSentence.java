package org.jamoparser.internal.text;

import java.util.List;

/**
 * A sentence as the input spells it. Over all the sentences of an input, {@code spaceBefore + text
 * + spaceAfter} is that input, less any blank lines at its end.
 *
 * @param text from the start of the first token to the end of the last
 * @param bounds the start and the end of each token in turn, in UTF-16 units of {@code text}
 * @param spaceBefore the white space before it that the previous sentence does not hold
 * @param spaceAfter the white space after it, up to and including the first line break
 * @param start where {@code text} starts in the input, in UTF-16 units
 * @param codePointStart the same in code points
 * @param startsParagraph whether it is the first, or follows a blank line
 * @param cut whether it ends only because it grew too long
 */
public record TextSentence(
    String text,
    int[] bounds,
    String spaceBefore,
    String spaceAfter,
    long start,
    long codePointStart,
    boolean startsParagraph,
    boolean cut) {

  /** The number of tokens; 0 only for a blank line given as a sentence. */
  public int size() {
    return bounds.length / 2;
  }

  /** In UTF-16 units of {@link #text}. */
  public int tokenStart(int token) {
    return bounds[2 * token];
  }

  public int tokenEnd(int token) {
    return bounds[2 * token + 1];
  }

  public List<String> forms() {
    String[] forms = new String[size()];
    for (int token = 0; token < forms.length; token++) {
      forms[token] = text.substring(tokenStart(token), tokenEnd(token));
    }
    return List.of(forms);
  }

  /** The exact white space, invisible characters included, after a token; often empty. */
  public String spaceAfter(int token) {
    if (token == size() - 1) {
      return spaceAfter;
    }
    int from = tokenEnd(token);
    int to = tokenStart(token + 1);
    return to == from + 1 && text.charAt(from) == ' ' ? " " : text.substring(from, to);
  }

  /** The text with one plain space wherever tokens do not touch, as CoNLL-U's comment needs it. */
  public String spacedText() {
    StringBuilder spaced = new StringBuilder(text.length());
    for (int token = 0; token < size(); token++) {
      if (token > 0 && tokenStart(token) > tokenEnd(token - 1)) {
        spaced.append(' ');
      }
      spaced.append(text, tokenStart(token), tokenEnd(token));
    }
    return spaced.toString();
  }
}
