package org.jamoparser.internal.text;

import java.util.BitSet;

/**
 * Finds what must stay whole in a run, whatever the treebank: words, numbers, addresses,
 * abbreviations, repeated marks and the user's entries. Bit i speaks of the gap before cell i.
 */
final class Joins {
  private static final int SHORTEST_REPEAT = 3;

  private final Cells cells;
  private final WordEnds wordEnds;
  private final UserDictionary dictionary;
  private final BitSet joined = new BitSet();
  private final BitSet parted = new BitSet();
  private final BitSet listed = new BitSet();

  Joins(Cells cells, UserDictionary dictionary) {
    this.cells = cells;
    this.wordEnds = new WordEnds(cells);
    this.dictionary = dictionary;
  }

  /** Looks at what the cells now hold. */
  void find() {
    joined.clear();
    parted.clear();
    listed.clear();
    for (int cell = 0; cell < cells.count(); ) {
      int end = cells.kind(cell).isWord() ? wordEnds.from(cell) : repeatEnd(cell);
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
}
