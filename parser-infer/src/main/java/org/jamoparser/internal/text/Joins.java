package org.jamoparser.internal.text;

import java.util.BitSet;
import java.util.Locale;
import java.util.Set;

/**
 * Finds what must stay whole in a run, whatever the treebank: words, numbers, addresses,
 * abbreviations, repeated marks and the user's entries. Bit i speaks of the gap before cell i.
 */
final class Joins {
  private static final Set<String> ABBREVIATIONS =
      Set.of(
          ("mr mrs ms dr prof st jr sr mt inc co corp ltd bros vs etc cf al no vol pp fig eq ch sec"
                  + " ed op ver rev dept univ ave tel approx feat ft ex ca jan feb mar apr jun jul"
                  + " aug sep sept oct nov dec")
              .split(" "));
  private static final int LONGEST_ABBREVIATION = 6;
  private static final int SHORTEST_REPEAT = 3;

  private final Cells cells;
  private final UserDictionary dictionary;
  private final BitSet joined = new BitSet();
  private final BitSet parted = new BitSet();
  private final BitSet listed = new BitSet();

  Joins(Cells cells, UserDictionary dictionary) {
    this.cells = cells;
    this.dictionary = dictionary;
  }

  /** Looks at what the cells now hold. */
  void find() {
    joined.clear();
    parted.clear();
    listed.clear();
    for (int cell = 0; cell < cells.count(); ) {
      int end = cells.kind(cell).isWord() ? wordEnd(cell) : repeatEnd(cell);
      joined.set(cell + 1, end);
      cell = end;
    }
    if (!dictionary.isEmpty()) {
      for (int cell = 0; cell < cells.count(); cell++) {
        holdEntry(cell);
      }
    }
  }

  /** The end of the piece that starts at a cell. */
  int pieceEnd(int cell) {
    return joined.nextClearBit(cell + 1);
  }

  /** Whether a token must start at a cell, because an entry starts or has just ended. */
  boolean isParted(int cell) {
    return parted.get(cell);
  }

  /** Whether an entry of the dictionary starts at a cell. */
  boolean isListed(int cell) {
    return listed.get(cell);
  }

  private void holdEntry(int cell) {
    int end = dictionary.longestEnd(cells, cell);
    if (end == cell) {
      return;
    }
    joined.set(cell + 1, end);
    int wordEnd = joined.get(cell) ? cell : dictionary.inflectedEnd(cells, cell);
    if (wordEnd > cell) {
      joined.set(cell + 1, wordEnd);
      listed.set(cell);
      if (!joined.get(wordEnd)) {
        parted.set(cell);
        Kind next = cells.kind(wordEnd);
        parted.set(wordEnd, next != Kind.STOP && next != Kind.COMMA);
      }
    }
  }

  private int repeatEnd(int start) {
    Kind kind = cells.kind(start);
    int end = start + 1;
    if (kind == Kind.JAMO) {
      while (cells.kind(end) == Kind.JAMO) {
        end++;
      }
    } else if (kind != Kind.OPENER && kind != Kind.CLOSER && kind != Kind.QUOTE) {
      while (cells.key(end) == cells.key(start)) {
        end++;
      }
      return end - start >= SHORTEST_REPEAT || cells.key(start) == '…' ? end : start + 1;
    }
    return end;
  }

  private int wordEnd(int start) {
    int part = start;
    int end = cells.wordEnd(start);
    while (end < cells.count()) {
      int next = linkEnd(end);
      if (next == end) {
        break;
      }
      part = end + 1;
      end = cells.wordEnd(next);
    }
    boolean dotted = cells.key(end) == '.' && cells.key(end + 1) != '.';
    return dotted && isAbbreviation(start, part, end) ? cells.wordEnd(end + 1) : end;
  }

  /** Where a word goes on after the mark at {@code at}, or {@code at} if it ends there. */
  private int linkEnd(int at) {
    int before = cells.key(at - 1);
    int mark = cells.key(at);
    int after = cells.key(at + 1);
    if (isLatin(before) && mark == ':' && after == '/' && cells.key(at + 2) == '/') {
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
                  || (cells.kind(at - 1) == Kind.HANGUL && isExtension(at + 1));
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
      int c = cells.key(at);
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      if (cells.kind(at).isWord() && c > '~') {
        // Hangul is a particle, unless it begins a part of the path or a value.
        if ("/=_-+#".indexOf(cells.key(at - 1)) < 0 && cells.key(at - 1) <= '~') {
          return end;
        }
      } else if (c <= ' ' || c > '~' || depth < 0 || "\"'`<>[]{}|".indexOf(c) >= 0) {
        return end;
      } else if (c == '(' && cells.key(at + 1) > '~' && cells.key(at - 1) != '_') {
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
    while (at - start < 6 && isLower(cells.key(start - 1))) {
      start--;
    }
    return at - start >= 2 && cells.key(start - 1) == '.';
  }

  private boolean precedesAtSign(int from) {
    int at = skipName(from, "._+-%");
    return cells.key(at) == '@' && isAlphanumeric(cells.key(at + 1));
  }

  private boolean precedesDomain(int from) {
    int at = skipName(from, "-");
    return cells.key(at) == '.' && isLower(cells.key(at + 1));
  }

  /** No part of an address is longer than 64 characters. */
  private int skipName(int from, String marks) {
    int at = from;
    while (at < from + 64 && (isAlphanumeric(cells.key(at)) || marks.indexOf(cells.key(at)) >= 0)) {
      at++;
    }
    return at;
  }

  private boolean isExtension(int from) {
    int end = from;
    while (end - from < 5 && isLower(cells.key(end))) {
      end++;
    }
    return end - from >= 2 && end - from <= 4 && !isLatin(cells.key(end));
  }

  /** An initial, the last of several (U.S, Ph.D), or a known short form. */
  private boolean isAbbreviation(int start, int lastPart, int end) {
    int length = end - lastPart;
    if (length > LONGEST_ABBREVIATION || !isLatin(cells.key(lastPart))) {
      return false;
    } else if (length == 1) {
      return lastPart == start || (cells.key(lastPart - 1) == '.' && end - start <= 12);
    }
    return ABBREVIATIONS.contains(cells.keys(lastPart, end).toLowerCase(Locale.ROOT))
        && (lastPart == start || !isLower(cells.key(lastPart)));
  }

  private int digitsAt(int from) {
    int end = from;
    while (isDigit(cells.key(end))) {
      end++;
    }
    return end - from;
  }

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  static boolean isLower(int c) {
    return c >= 'a' && c <= 'z';
  }

  static boolean isLatin(int c) {
    return isLower(c) || (c >= 'A' && c <= 'Z');
  }

  private static boolean isAlphanumeric(int c) {
    return isLatin(c) || isDigit(c);
  }
}
