package org.jamoparser.internal.text;

/**
 * Tells a line break that ends a sentence (a message, a heading, an item) from one that a fixed
 * width forced. It reads the next line only if this one leaves the matter open.
 */
final class LineBreaks {
  // The widths, in columns, at which text is wrapped.
  private static final int NARROWEST = 30;
  private static final int WIDEST = 240;

  // Bounds on Piece.ending: above the first a word is final, below the second it needs a sequel.
  private static final float FINISHED = 0;
  static final float UNFINISHED = -3.5f;

  private final Pieces pieces;
  private final Ordinals ordinals;

  LineBreaks(Pieces pieces, Ordinals ordinals) {
    this.pieces = pieces;
    this.ordinals = ordinals;
  }

  static boolean mayBeWrapped(Piece lastOfLine) {
    return lastOfLine.column >= NARROWEST && lastOfLine.column <= WIDEST;
  }

  /** Whether a word ends in a particle or an ending that leads on. */
  static boolean needsSequel(Piece word) {
    return word.noun < 0 && word.ending < UNFINISHED;
  }

  /** Whether the sentence ends with the line, whose last piece is no stop. */
  boolean endsSentence(long index, Piece lastWord) {
    Piece piece = pieces.at(index);
    boolean word = piece == lastWord;
    boolean leadsOn = word ? needsSequel(piece) : piece.kind == Kind.COMMA && !piece.is(':');
    boolean finished =
        word ? piece.ending > FINISHED : piece.kind == Kind.EMOTE || piece.kind == Kind.JAMO;
    if (finished || piece.column > WIDEST || !(leadsOn || mayBeWrapped(piece))) {
      return true;
    }
    return !pieces.hasNext(index) || startsItem(index + 1) || !(leadsOn || isWrapped(index));
  }

  private boolean startsItem(long index) {
    Piece piece = pieces.at(index);
    if (piece.kind == Kind.SYMBOL || ordinals.isLabel(index, true)) {
      return true;
    }
    return piece.length <= 2 && pieces.touching(index).is(')');
  }

  /**
   * Whether the line is about as wide as a neighbour, or is followed by a paragraph's last line.
   */
  private boolean isWrapped(long index) {
    Piece piece = pieces.at(index);

    long end = index + 1;
    while (pieces.at(end).column <= WIDEST && pieces.hasNextOnLine(end)) {
      end++;
    }
    Piece nextEnd = pieces.at(end);
    int slack = Math.max(12, piece.column / 6);
    if (nextEnd.column > piece.column + slack) {
      return false;
    }
    return nextEnd.column >= piece.column - slack
        || Math.abs(piece.widthAbove - piece.column) <= slack
        || (piece.widthAbove == 0 && nextEnd.isStop());
  }
}
