package org.jamoparser.internal.text;

/**
 * Tracks the outermost quotation or bracket. One counts only if it closes soon, in its paragraph,
 * so that a stray mark swallows nothing.
 */
final class Enclosures {
  /** The most pieces that a quotation or bracket may hold. */
  private static final int REACH = 200;

  /** The syllables with which a word goes on after a closing quotation mark. */
  private static final String PARTICLE_STARTS = "고라며면는던니냐은이가을를의에와과도만로으란다였인일입하한할했등처";

  private final Pieces pieces;
  private long openedAt = -1;
  private long closedAt = -1;
  private boolean note;

  Enclosures(Pieces pieces) {
    this.pieces = pieces;
  }

  void startSentence() {
    openedAt = -1;
    closedAt = -1;
  }

  /** Moves on to a piece of the sentence that starts at {@code first}. */
  void pass(long first, long index) {
    if (index <= closedAt) {
      return;
    }
    Kind kind = pieces.at(index).kind;
    long end = -1;
    if (kind == Kind.OPENER) {
      end = bracketEnd(first, index);
    } else if (kind == Kind.QUOTE && (index == first || opens(index))) {
      end = quoteEnd(index);
    }
    if (end >= 0) {
      note =
          kind == Kind.OPENER
              && index > first
              && pieces.at(index).before == Gap.NONE
              && (pieces.at(index - 1).isStop() || (note && closedAt == index - 1));
      openedAt = index;
      closedAt = end;
    }
  }

  boolean holdsGapAfter(long index) {
    return index < closedAt;
  }

  /** The opening piece of the latest enclosure; -1 if the sentence has none. */
  long openedAt() {
    return openedAt;
  }

  /** Whether the latest enclosure is a citation or an aside that clings to a stop: 있다.[1] */
  boolean isNote() {
    return note;
  }

  long closedAt() {
    return closedAt;
  }

  /** Whether a mark that touches a stop or a closing mark opens new speech: 갔다."어디로?" */
  boolean startsQuotation(long index) {
    Piece quote = pieces.at(index);
    return !quote.is('”')
        && !quote.is('’')
        && pieces.touching(index).kind.isWord()
        && !ContinuationWords.continues(pieces, index + 1)
        && quoteEnd(index) >= 0;
  }

  /** Whether a quotation mark, not the first piece of its sentence, stands as an opening one. */
  private boolean opens(long index) {
    Piece quote = pieces.at(index);
    if (quote.is('“') || quote.is('‘')) {
      return quote.before != Gap.NONE || quote.gap == Gap.NONE;
    }
    Piece before = pieces.at(index - 1);
    Piece after = pieces.touching(index);
    if (quote.gap != Gap.NONE || after.kind == Kind.COMMA) {
      return false;
    } else if (quote.before != Gap.NONE) {
      return true;
    }
    return before.kind == Kind.OPENER || before.kind == Kind.COMMA;
  }

  private long quoteEnd(long open) {
    boolean twofold = isTwofold(open);
    boolean sentences = false;
    for (long at = open; at < open + REACH && reaches(at, twofold); ) {
      sentences |= pieces.at(at).isStop() && pieces.at(at).gap != Gap.NONE;
      at++;
      if (pieces.at(at).kind == Kind.QUOTE && isTwofold(at) == twofold) {
        return closes(at, sentences) ? at : -1;
      }
    }
    return -1;
  }

  /**
   * Whether a mark closes its quotation. It takes more to believe one that would join sentences.
   */
  private boolean closes(long index, boolean joinsSentences) {
    Piece quote = pieces.at(index);
    Piece next = pieces.touching(index);
    if (quote.is('“') || quote.is('‘') || quote.before != Gap.NONE) {
      return !next.kind.isWord() && (quote.before == Gap.NONE || next.kind != Kind.OPENER);
    }
    return !joinsSentences
        || (pieces.at(index - 1).kind != Kind.DIGIT
            && (!next.kind.isWord()
                || pieces.at(index - 1).isStop()
                || PARTICLE_STARTS.indexOf(next.first) >= 0));
  }

  private boolean isTwofold(long index) {
    return "'`‘’".indexOf(pieces.at(index).first) < 0;
  }

  private long bracketEnd(long first, long open) {
    int opener = pieces.at(open).first;
    if (isFace(first, open) || (opener == '<' && !isTitleStart(open))) {
      return -1;
    }
    int closer = "<[{".indexOf(opener) >= 0 ? opener + 2 : opener == '«' ? '»' : opener + 1;
    int depth = 1;
    for (long at = open; at < open + REACH && reaches(at, opener == '「' || opener == '『'); ) {
      Piece piece = pieces.at(++at);
      if (piece.kind == Kind.OPENER && piece.first == opener && !isFace(first, at)) {
        depth++;
      } else if (piece.kind == Kind.CLOSER
          && piece.first == closer
          && !isFace(first, at)
          && !endsListNumber(open, at)
          && --depth == 0) {
        return at;
      }
    }
    return -1;
  }

  /** Tells the bracket of a title from a less-than sign. */
  private boolean isTitleStart(long index) {
    Piece next = pieces.touching(index);
    return next != Piece.NOTHING && next.dots < 0;
  }

  /** The mouth of a smiley. */
  private boolean isFace(long first, long index) {
    Piece piece = pieces.at(index);
    return index > first
        && piece.before == Gap.NONE
        && piece.gap != Gap.NONE
        && (pieces.at(index - 1).is(':') || pieces.at(index - 1).is(';'));
  }

  /** The bracket of 1) at the start of a sentence or a line. */
  private boolean endsListNumber(long open, long index) {
    Piece number = pieces.at(index - 1);
    return index - 2 > open
        && number.length == 1
        && number.kind.isWord()
        && (number.before == Gap.LINE
            || (number.before == Gap.SPACE
                && pieces.at(index - 2).isStop()
                && pieces.at(index - 3).kind == Kind.HANGUL));
  }

  /** Speech may run over any line break; other enclosures only over a wrap. */
  private boolean reaches(long index, boolean speech) {
    return pieces.hasNextOnLine(index) || (speech && pieces.hasNext(index));
  }
}
