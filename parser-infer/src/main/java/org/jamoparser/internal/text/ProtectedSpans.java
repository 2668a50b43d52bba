package org.jamoparser.internal.text;

import java.util.BitSet;

/**
 * Finds what must stay whole in a run, whatever the treebank: words, numbers, addresses,
 * abbreviations, repeated marks and the user's entries. Bit i speaks of the gap before grapheme i.
 */
final class ProtectedSpans {

  /**
   * Two equal marks are left to the treebank's habit; three or more are one sign, as in !!! and ...
   */
  private static final int SHORTEST_REPEAT = 3;

  private static final String MAGNITUDES = "십백천만억조";

  /** How far from a gap the marks of an address are sought. */
  private static final int LONGEST_NAME = 64;

  private final Graphemes graphemes;
  private final WordEnds wordEnds;
  private final UserDictionary dictionary;
  private final BitSet joined = new BitSet();
  private final BitSet parted = new BitSet();
  private final BitSet listed = new BitSet();
  private final BitSet inEntry = new BitSet();

  ProtectedSpans(Graphemes graphemes, UserDictionary dictionary) {
    this.graphemes = graphemes;
    this.wordEnds = new WordEnds(graphemes);
    this.dictionary = dictionary;
  }

  /** Looks at what the graphemes now hold. */
  void find() {
    joined.clear();
    parted.clear();
    listed.clear();
    inEntry.clear();
    for (int grapheme = 0; grapheme < graphemes.count(); ) {
      int end = graphemes.kind(grapheme).isWord() ? wordEnds.from(grapheme) : repeatEnd(grapheme);
      joined.set(grapheme + 1, end);
      grapheme = end;
    }
    if (!dictionary.isEmpty()) {
      for (int grapheme = 0; grapheme < graphemes.count(); grapheme++) {
        holdEntry(grapheme);
      }
    }
  }

  /** The end of the piece that starts at a grapheme. */
  int pieceEnd(int grapheme) {
    return joined.nextClearBit(grapheme + 1);
  }

  /** Whether a token must start at a grapheme, because an entry starts or has just ended. */
  boolean isParted(int grapheme) {
    return parted.get(grapheme);
  }

  /** Whether an entry of the dictionary starts at a grapheme. */
  boolean isListed(int grapheme) {
    return listed.get(grapheme);
  }

  /** Whether a missing space may be put in before a grapheme. */
  boolean maySpace(int grapheme) {
    if (!joined.get(grapheme)) {
      return !linksDigits(grapheme - 1) && !linksDigits(grapheme);
    }
    Kind left = graphemes.kind(grapheme - 1);
    Kind right = graphemes.kind(grapheme);
    return left.isWord()
        && right.isWord()
        && (left == Kind.HANGUL || right == Kind.HANGUL)
        && !inEntry.get(grapheme)
        && !isInNumber(grapheme)
        && !isInAddress(grapheme);
  }

  /** Whether a grapheme is a mark inside a date, a range or a telephone number. */
  private boolean linksDigits(int mark) {
    return graphemes.kind(mark - 1) == Kind.DIGIT
        && graphemes.kind(mark + 1) == Kind.DIGIT
        && "-/~".indexOf(graphemes.key(mark)) >= 0;
  }

  /** As in 3만5천. */
  private boolean isInNumber(int gap) {
    int start = gap;
    while (gap - start < 3 && MAGNITUDES.indexOf(graphemes.key(start - 1)) >= 0) {
      start--;
    }
    return graphemes.kind(start - 1) == Kind.DIGIT
        && (graphemes.kind(gap) == Kind.DIGIT || MAGNITUDES.indexOf(graphemes.key(gap)) >= 0);
  }

  /** Whether the letters around a gap are a part of a path, or the name of a file or a mailbox. */
  private boolean isInAddress(int gap) {
    int start = gap;
    while (gap - start < LONGEST_NAME && graphemes.kind(start - 1).isWord()) {
      start--;
    }
    int end = gap;
    while (end - gap < LONGEST_NAME && graphemes.kind(end).isWord()) {
      end++;
    }
    return (joined.get(start) && "/=_-+#&?".indexOf(graphemes.key(start - 1)) >= 0)
        || (joined.get(end) && graphemes.key(end) == '_')
        || (joined.get(end) && graphemes.key(end) == '.' && isHangul(end - 1))
        || (graphemes.key(end) == '@' && isHangul(end - 1));
  }

  private boolean isHangul(int grapheme) {
    return graphemes.kind(grapheme) == Kind.HANGUL;
  }

  private void holdEntry(int grapheme) {
    int end = dictionary.longestEnd(graphemes, grapheme);
    if (end == grapheme) {
      return;
    }
    joined.set(grapheme + 1, end);
    inEntry.set(grapheme + 1, end);
    int wordEnd = joined.get(grapheme) ? grapheme : dictionary.inflectedEnd(graphemes, grapheme);
    if (wordEnd > grapheme) {
      joined.set(grapheme + 1, wordEnd);
      listed.set(grapheme);
      if (!joined.get(wordEnd)) {
        parted.set(grapheme);
        Kind next = graphemes.kind(wordEnd);
        parted.set(wordEnd, next != Kind.STOP && next != Kind.COMMA);
      }
    }
  }

  private int repeatEnd(int start) {
    Kind kind = graphemes.kind(start);
    int end = start + 1;
    if (kind == Kind.JAMO) {
      while (graphemes.kind(end) == Kind.JAMO) {
        end++;
      }
    } else if (kind != Kind.OPENER && kind != Kind.CLOSER && kind != Kind.QUOTE) {
      while (graphemes.key(end) == graphemes.key(start)) {
        end++;
      }
      return end - start >= SHORTEST_REPEAT || graphemes.key(start) == '…' ? end : start + 1;
    }
    return end;
  }
}
