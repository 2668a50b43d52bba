package org.jamoparser.internal.text;

/**
 * Tells a line break that a fixed width forced from one that ends a message, a heading or an item.
 * It reads further lines only if this one leaves the matter open.
 */
final class LineBreaks {
  // The widths, in columns, at which text is wrapped.
  private static final int NARROWEST = 20;
  private static final int USUAL = 40;
  private static final int WIDEST = 240;

  /** A line is full if the next word would take it past this share of the widest line near it. */
  private static final float FULL = 0.92f;

  /** So many full lines in a row are no accident. */
  private static final int CONVINCING = 5;

  /** Stops already show that the text is prose, so fewer full lines are needed to show a wrap. */
  private static final int CONVINCING_IN_PROSE = 3;

  // Bounds on Piece.ending: below them, a word that is no noun leans on the next or cannot be last.
  private static final float LEANS = -4.5f;
  private static final float CANNOT_END = -6.5f;

  // After a full line, the network's log-odds of an end below which the break is a wrap.
  private static final float READS_ON = -2;
  private static final float READS_ON_AFTER_NOUN = -6;

  private final Pieces pieces;
  private long paragraph = -1;

  // The paragraph's full lines so far: how many, and the range of their widths in either measure.
  private int fullLines;
  private long measured;
  private final IntRange fullColumns = new IntRange();
  private final IntRange fullCells = new IntRange();

  // The line above.
  private boolean wrappedAbove;
  private int columnsAbove;
  private int cellsAbove;

  LineBreaks(Pieces pieces) {
    this.pieces = pieces;
  }

  /** Whether the break after a piece is only a space. Ask once for each line, in order. */
  boolean isWrap(long index) {
    Piece last = pieces.at(index);
    if (last.paragraph != paragraph) {
      paragraph = last.paragraph;
      wrappedAbove = false;
      columnsAbove = 0;
      cellsAbove = 0;
      fullLines = 0;
      fullColumns.clear();
      fullCells.clear();
    }
    wrappedAbove = decide(index);
    columnsAbove = last.column;
    cellsAbove = last.grapheme;
    return wrappedAbove;
  }

  /**
   * The log-odds of a space below which the latest wrap lies inside a word. Only a program that
   * fills each line to the last column cuts words, so a ragged margin rules it out.
   */
  float mostSpaceOddsInWord() {
    boolean flush = fullColumns.spread() <= 3 || fullCells.spread() <= 1;
    return !flush || fullLines == 0 ? GapScores.UNSEEN : fullLines < CONVINCING ? -3 : 0;
  }

  private void measure(Piece last) {
    if (last.end > measured) {
      measured = last.end;
      fullLines++;
      fullColumns.add(last.column);
      fullCells.add(last.grapheme);
    }
  }

  private static final class IntRange {
    private int least;
    private int most;

    void clear() {
      least = Integer.MAX_VALUE;
      most = 0;
    }

    void add(int value) {
      least = Math.min(least, value);
      most = Math.max(most, value);
    }

    int spread() {
      return most - least;
    }
  }

  private boolean decide(long index) {
    Piece last = pieces.at(index);
    boolean finished =
        last.stopped || last.ending > 0 || last.kind == Kind.EMOTE || last.kind == Kind.JAMO;
    boolean leans = last.is(',') || (last.noun < 0 && last.ending < LEANS);
    boolean open = wrappedAbove || (!finished && (leans || last.column >= NARROWEST));
    if (!open || last.column > WIDEST || !pieces.hasNext(index) || startsItem(index + 1)) {
      return false;
    }
    return isBorneOut(index, leans) || (leans && last.ending < CANNOT_END);
  }

  /** Reads down to a line that ends in a stop, and checks that those on the way are full. */
  private boolean isBorneOut(long index, boolean leans) {
    int columns = Math.max(columnsAbove, pieces.at(index).column);
    int graphemes = Math.max(cellsAbove, pieces.at(index).grapheme);
    int leastColumns = Integer.MAX_VALUE;
    int leastCells = Integer.MAX_VALUE;
    boolean punctuated = false;
    long end = index;
    for (int lines = 1; ; lines++) {
      Piece last = pieces.at(end++);
      measure(last);
      while (pieces.at(end).touchesNext() && goesOn(end)) {
        end++;
      }
      leastColumns = Math.min(leastColumns, last.column + 1 + pieces.at(end).column);
      leastCells = Math.min(leastCells, last.grapheme + 1 + pieces.at(end).grapheme);
      while (goesOn(end)) {
        punctuated |= pieces.at(end++).stopped;
      }
      Piece next = pieces.at(end);
      columns = Math.max(columns, next.column);
      graphemes = Math.max(graphemes, next.grapheme);
      // Some programs count Hangul as two columns, others as one character.
      boolean full = leastColumns > FULL * columns || leastCells > FULL * graphemes;
      punctuated |= next.stopped;
      if (full && (wrappedAbove || lines >= (punctuated ? CONVINCING_IN_PROSE : CONVINCING))) {
        return true;
      } else if (!full || next.stopped || next.gap != Gap.LINE || !pieces.hasNext(end)) {
        boolean wide = full && (lines > 1 || last.column >= USUAL);
        float most = pieces.at(index).noun > 0 && lines == 1 ? READS_ON_AFTER_NOUN : READS_ON;
        return (punctuated && (leans || wide))
            || (full && pieces.at(index).column >= USUAL && pieces.readsOn(index, most));
      }
    }
  }

  private boolean goesOn(long index) {
    Piece piece = pieces.at(index);
    return piece.gap.staysOnLine() && piece.column <= WIDEST && pieces.hasNext(index);
  }

  /** A bullet, or a label such as 1. or 가). */
  private boolean startsItem(long index) {
    Piece piece = pieces.at(index);
    if (piece.kind == Kind.SYMBOL) {
      return piece.gap == Gap.SPACE || (piece.first >= '①' && piece.first <= '➿');
    } else if (piece.gap != Gap.NONE
        || piece.length > (piece.dots == 0 ? 2 : 1)
        || !pieces.hasNext(index)) {
      return false;
    }
    Piece mark = pieces.at(index + 1);
    return mark.gap == Gap.SPACE && (mark.is(')') || (mark.is('.') && piece.dots == 0));
  }
}
