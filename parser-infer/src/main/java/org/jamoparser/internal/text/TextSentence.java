package org.jamoparser.internal.text;

import java.util.Arrays;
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
 * @param missingSpaces the ends of the tokens after which the writer left out a space
 * @param wrapped whether a line break lies inside a token, and so is no part of its form
 */
public record TextSentence(
    String text,
    int[] bounds,
    String spaceBefore,
    String spaceAfter,
    long start,
    long codePointStart,
    boolean startsParagraph,
    boolean cut,
    int[] missingSpaces,
    boolean wrapped) {

  /** A sentence whose spaces are taken as they are. */
  public TextSentence(
      String text,
      int[] bounds,
      String spaceBefore,
      String spaceAfter,
      long start,
      long codePointStart,
      boolean startsParagraph,
      boolean cut) {
    this(
        text,
        bounds,
        spaceBefore,
        spaceAfter,
        start,
        codePointStart,
        startsParagraph,
        cut,
        new int[0],
        false);
  }

  /** The same sentence with other white space around it, so much further into an input. */
  public TextSentence moved(
      String before, String after, long units, long codePoints, boolean startsParagraph) {
    return new TextSentence(
        text,
        bounds,
        before,
        after,
        start + units,
        codePointStart + codePoints,
        startsParagraph,
        cut,
        missingSpaces,
        wrapped);
  }

  /** The same sentence with tokens that touch made one, unless a space is missing between them. */
  public TextSentence inWords() {
    int[] words = new int[bounds.length];
    int filled = 0;
    for (int token = 0; token < size(); token++) {
      int from = tokenStart(token);
      if (token == 0
          || tokenEnd(token - 1) < from
          || Arrays.binarySearch(missingSpaces, from) >= 0) {
        words[filled] = from;
        filled += 2;
      }
      words[filled - 1] = tokenEnd(token);
    }
    return new TextSentence(
        text,
        Arrays.copyOf(words, filled),
        spaceBefore,
        spaceAfter,
        start,
        codePointStart,
        startsParagraph,
        cut,
        missingSpaces,
        wrapped);
  }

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
      forms[token] = form(token);
    }
    return List.of(forms);
  }

  private String form(int token) {
    String typed = text.substring(tokenStart(token), tokenEnd(token));
    if (!wrapped) {
      return typed;
    }
    StringBuilder form = new StringBuilder(typed.length());
    typed.chars().filter(c -> !Spaces.endsLine(c)).forEach(c -> form.append((char) c));
    return form.toString();
  }

  /** Where in {@link #text} a unit of a token's form lies; for one past its last, its end. */
  public int offset(int token, int unit) {
    if (!wrapped) {
      return tokenStart(token) + unit;
    }
    int at = tokenStart(token);
    for (int passed = 0; at < tokenEnd(token); at++) {
      if (!Spaces.endsLine(text.charAt(at)) && passed++ == unit) {
        break;
      }
    }
    return at;
  }

  /** Where in {@link #text} the first so many units of a token's form end. */
  public int endOffset(int token, int units) {
    return units == 0 ? tokenStart(token) : offset(token, units - 1) + 1;
  }

  /** Whether a space is missing between this sentence and the next. */
  public boolean lacksSpaceAfter() {
    return missingSpaces.length > 0 && missingSpaces[missingSpaces.length - 1] == text.length();
  }

  /** The text with the spaces put in that are missing inside it. */
  public String withMissingSpaces() {
    StringBuilder spaced = new StringBuilder(text.length() + missingSpaces.length);
    int from = 0;
    for (int to : missingSpaces) {
      spaced.append(text, from, to).append(to < text.length() ? " " : "");
      from = to;
    }
    return spaced.append(text, from, text.length()).toString();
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
  public String normalisedText() {
    StringBuilder spaced = new StringBuilder(text.length());
    for (int token = 0; token < size(); token++) {
      if (token > 0 && tokenStart(token) > tokenEnd(token - 1)) {
        spaced.append(' ');
      }
      spaced.append(form(token));
    }
    return spaced.toString();
  }
}
