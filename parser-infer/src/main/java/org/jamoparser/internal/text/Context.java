package org.jamoparser.internal.text;

/** The words around a gap, kept up to date as the walk moves through a sentence. */
final class Context {
  /** Stands for a word that is not there. Never changed. */
  static final Piece NOTHING = new Piece();

  /** How many pieces ahead the next likely end is sought. */
  private static final int HORIZON = 40;

  private final Pieces pieces;
  private long scanned = -1;

  // The sentence so far: its first word, its last two, and the marks after those.
  Piece opening = NOTHING;
  Piece previous = NOTHING;
  Piece word = NOTHING;
  int mark;
  int words;
  int lowestGrade;
  long offset;

  // What follows on the line: two pieces, and the way to the next likely end.
  Piece next = NOTHING;
  Piece afterNext = NOTHING;
  Piece closing = NOTHING;
  int wordsAhead;
  boolean stopAhead;

  Context(Pieces pieces) {
    this.pieces = pieces;
  }

  void startSentence() {
    opening = NOTHING;
    previous = NOTHING;
    word = NOTHING;
    mark = 0;
    words = 0;
    lowestGrade = Features.grade(NOTHING);
    scanned = -1;
  }

  void pass(Piece piece) {
    offset = piece.end;
    if (!piece.kind.isWord()) {
      mark = piece.kind == Kind.STOP || piece.kind == Kind.JAMO ? piece.kind.code : piece.first;
      return;
    }
    if (words++ == 0) {
      opening = piece;
    }
    lowestGrade = Math.min(lowestGrade, Features.grade(word));
    previous = word;
    word = piece;
    mark = 0;
  }

  /** Fills in what follows a piece, which must have a next one. */
  void lookAhead(long index) {
    next = pieces.at(index + 1);
    afterNext = pieces.hasNextOnLine(index + 1) ? pieces.at(index + 2) : NOTHING;
    scanned = Math.max(scanned, index + 1);
    while (scanned < index + HORIZON && !mayEnd(scanned) && pieces.hasNextOnLine(scanned)) {
      scanned++;
    }
    Piece end = pieces.at(scanned);
    boolean stopFollows = pieces.hasNextOnLine(scanned) && pieces.at(scanned + 1).isStop();
    stopAhead = end.isStop() || stopFollows;
    closing = !mayEnd(scanned) ? NOTHING : end.isStop() ? pieces.at(scanned - 1) : end;
    wordsAhead = (int) (scanned - index);
  }

  private boolean mayEnd(long index) {
    Piece piece = pieces.at(index);
    return piece.isStop() || piece.ending > 0;
  }
}
