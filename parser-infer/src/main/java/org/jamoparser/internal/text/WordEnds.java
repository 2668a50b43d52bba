package org.jamoparser.internal.text;

import static org.jamoparser.internal.text.Ascii.isAlphanumeric;
import static org.jamoparser.internal.text.Ascii.isDigit;
import static org.jamoparser.internal.text.Ascii.isLatin;
import static org.jamoparser.internal.text.Ascii.isLower;

import java.util.Locale;
import java.util.Set;

/** Finds where a word ends, past the marks inside a number, an address or an abbreviation. */
final class WordEnds {
  private static final Set<String> ABBREVIATIONS =
      Set.of(
          ("mr mrs ms dr prof st jr sr mt inc co corp ltd bros vs etc cf al no vol pp fig eq ch sec"
                  + " ed op ver rev dept univ ave tel approx feat ft ex ca jan feb mar apr jun jul"
                  + " aug sep sept oct nov dec")
              .split(" "));

  private static final int LONGEST_ABBREVIATION = 6;

  private final Graphemes graphemes;

  WordEnds(Graphemes graphemes) {
    this.graphemes = graphemes;
  }

  /** The end of the word that starts at a grapheme. */
  int from(int start) {
    int part = start;
    int end = graphemes.wordEnd(start);
    while (end < graphemes.count()) {
      int next = linkEnd(end);
      if (next == end) {
        break;
      }
      part = end + 1;
      end = graphemes.wordEnd(next);
    }
    boolean dotted = graphemes.key(end) == '.' && graphemes.key(end + 1) != '.';
    return dotted && isAbbreviation(start, part, end) ? graphemes.wordEnd(end + 1) : end;
  }

  /** Where a word goes on after the mark at {@code at}, or {@code at} if it ends there. */
  private int linkEnd(int at) {
    int before = graphemes.key(at - 1);
    int mark = graphemes.key(at);
    int after = graphemes.key(at + 1);
    if (isLatin(before) && mark == ':' && after == '/' && graphemes.key(at + 2) == '/') {
      return addressEnd(at);
    } else if ((mark == '/' || mark == ':' || mark == '?') && endsHost(at)) {
      return addressEnd(at);
    } else if (isAlphanumeric(before) && "._+-%".indexOf(mark) >= 0 && precedesAtSign(at)) {
      return at + 1;
    }
    boolean links =
        switch (mark) {
          case '.' ->
              (isAlphanumeric(before) && isAlphanumeric(after))
                  || (graphemes.kind(at - 1) == Kind.HANGUL && isExtension(at + 1));
          case ',' -> isDigit(before) && digitsAt(at + 1) == 3;
          case ':' -> isDigit(before) && isDigit(after);
          case '@', '_' -> isAlphanumeric(before) && isAlphanumeric(after);
          case '-' -> isAlphanumeric(before) && isAlphanumeric(after) && precedesDomain(at);
          case '\'', '’' -> isLatin(before) && isLatin(after);
          default -> false;
        };
    return links ? at + 1 : at;
  }

  /** The end of a web address, less the punctuation of the sentence around it. */
  private int addressEnd(int from) {
    int end = from;
    int depth = 0;
    for (int at = from; ; at++) {
      int c = graphemes.key(at);
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      if (graphemes.kind(at).isWord() && c > '~') {
        // Hangul is a particle, unless it begins a part of the path or a value.
        if ("/=_-+#".indexOf(graphemes.key(at - 1)) < 0 && graphemes.key(at - 1) <= '~') {
          return end;
        }
      } else if (c <= ' ' || c > '~' || depth < 0 || "\"'`<>[]{}|".indexOf(c) >= 0) {
        return end;
      } else if (c == '(' && graphemes.key(at + 1) > '~' && graphemes.key(at - 1) != '_') {
        return end;
      }
      if (".,:;?!(~^".indexOf(c) < 0) {
        end = at + 1;
      }
    }
  }

  /** Whether a dot and a few small letters come just before {@code at}, as in example.com. */
  private boolean endsHost(int at) {
    int start = at;
    while (at - start < 6 && isLower(graphemes.key(start - 1))) {
      start--;
    }
    return at - start >= 2 && graphemes.key(start - 1) == '.';
  }

  private boolean precedesAtSign(int from) {
    int at = skipName(from, "._+-%");
    return graphemes.key(at) == '@' && isAlphanumeric(graphemes.key(at + 1));
  }

  private boolean precedesDomain(int from) {
    int at = skipName(from, "-");
    return graphemes.key(at) == '.' && isLower(graphemes.key(at + 1));
  }

  /** No part of an address is longer than 64 characters. */
  private int skipName(int from, String marks) {
    int at = from;
    while (at < from + 64
        && (isAlphanumeric(graphemes.key(at)) || marks.indexOf(graphemes.key(at)) >= 0)) {
      at++;
    }
    return at;
  }

  private boolean isExtension(int from) {
    int end = from;
    while (end - from < 5 && isLower(graphemes.key(end))) {
      end++;
    }
    return end - from >= 2 && end - from <= 4 && !isLatin(graphemes.key(end));
  }

  /** An initial, the last of several (U.S, Ph.D), or a known short form. */
  private boolean isAbbreviation(int start, int lastPart, int end) {
    int length = end - lastPart;
    if (length > LONGEST_ABBREVIATION || !isLatin(graphemes.key(lastPart))) {
      return false;
    } else if (length == 1) {
      return lastPart == start || (graphemes.key(lastPart - 1) == '.' && end - start <= 12);
    }
    return ABBREVIATIONS.contains(graphemes.keys(lastPart, end).toLowerCase(Locale.ROOT))
        && (lastPart == start || !isLower(graphemes.key(lastPart)));
  }

  private int digitsAt(int from) {
    int end = from;
    while (isDigit(graphemes.key(end))) {
      end++;
    }
    return end - from;
  }
}
