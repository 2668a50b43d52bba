package org.jamoparser.internal.text;

/** The words around a gap, kept up to date as the walk moves through a sentence. */
final class Context {
  /** How many pieces ahead a stop or a final ending is sought. */
  private static final int HORIZON = 120;

  /** How many pieces ahead count as the start of the next sentence. */
  private static final int NEAR = 6;

  /**
   * A likelier end among this many next pieces speaks against this one; later ones are another
   * sentence's.
   */
  private static final int RIVALS = 3;

  private final Pieces pieces;

  // Where the two searches have got to, so that each piece is passed once.
  private long likelyEnd;
  private long stop;

  // The sentence so far: its first word, its last two, and the mark after those.
  Piece firstWord = Piece.NOTHING;
  Piece previous = Piece.NOTHING;
  Piece word = Piece.NOTHING;
  int mark;
  int words;
  int lowestGrade;
  float casualBehind;
  long offset;

  // What follows on the line: two pieces, and the stretch up to the next likely end.
  Piece next = Piece.NOTHING;
  Piece afterNext = Piece.NOTHING;
  Piece closing = Piece.NOTHING;
  int piecesAhead;
  float casualAhead;
  boolean stopAhead;

  /** Whether the text ahead is punctuated at all. */
  boolean stopInSight;

  /** How much the best of the next few gaps looks like an end. */
  float rival;

  Context(Pieces pieces) {
    this.pieces = pieces;
  }

  void startSentence() {
    firstWord = Piece.NOTHING;
    previous = Piece.NOTHING;
    word = Piece.NOTHING;
    mark = 0;
    words = 0;
    lowestGrade = Features.grade(Piece.NOTHING);
    casualBehind = 0;
    likelyEnd = 0;
    stop = 0;
  }

  void pass(Piece piece) {
    offset = piece.end;
    if (!piece.kind.isWord()) {
      mark = piece.kind == Kind.STOP || piece.kind == Kind.JAMO ? piece.kind.code : piece.first;
      return;
    }
    if (words++ == 0) {
      firstWord = piece;
    }
    lowestGrade = Math.min(lowestGrade, Features.grade(word));
    casualBehind += piece.casual;
    previous = word;
    word = piece;
    mark = 0;
  }

  /** Fills in what follows a piece, which must have a next one. */
  void lookAhead(long index) {
    next = pieces.at(index + 1);
    afterNext = pieces.nextOnLine(index + 1);
    stop = Math.max(stop, index + 1);
    while (stop < index + HORIZON && !pieces.at(stop).isStop() && pieces.hasNextOnLine(stop)) {
      stop++;
    }
    stopInSight = pieces.at(stop).isStop();
    likelyEnd = Math.max(likelyEnd, index + 1);
    while (likelyEnd < stop && pieces.at(likelyEnd).ending <= 0) {
      likelyEnd++;
    }
    stopAhead = stopInSight && stop <= likelyEnd + 1;
    closing = pieces.at(stopAhead ? stop - 1 : likelyEnd);
    piecesAhead = (int) (likelyEnd - index);
    casualAhead = 0;
    rival = Float.NEGATIVE_INFINITY;
    for (long at = index + 1; at <= Math.min(likelyEnd, index + NEAR); at++) {
      Piece piece = pieces.at(at);
      casualAhead += piece.casual;
      if (at <= index + RIVALS && piece.kind.isWord()) {
        rival = Math.max(rival, piece.ending + pieces.nextOnLine(at).opening);
      }
    }
  }
}
