package org.jamoparser.internal.text;

/** Finds the dots that are no stops: those of a date (2024. 1. 5.) and of a list (1. or 가.). */
final class Ordinals {
  private static final String SYLLABLES = "가나다라마바사아자차카타파하";

  private final Pieces pieces;

  /** The last label of a list in this paragraph, as {@link #rank} gives it. */
  private int lastRank;

  Ordinals(Pieces pieces) {
    this.pieces = pieces;
  }

  /** Marks the dot after a piece if it belongs to it, and says so. */
  boolean claimsDot(long first, long index) {
    Piece piece = pieces.at(index);
    if (piece.before == Gap.END) {
      lastRank = 0;
    }
    if (!hasDot(index)) {
      return false;
    }
    boolean label = isLabel(index, leads(first, index));
    if (label) {
      lastRank = rank(piece);
    } else if (!isInDate(first, index)) {
      return false;
    }
    pieces.at(index + 1).ordinalDot = true;
    return true;
  }

  /** Whether a piece starts its sentence or line, or ends a label that does: 2-1, A-1. */
  private boolean leads(long first, long index) {
    long start = index;
    while (start - 2 >= first
        && pieces.at(start - 1).is('-')
        && pieces.at(start - 1).gap == Gap.NONE
        && pieces.at(start - 2).gap == Gap.NONE
        && pieces.at(start - 2).length <= 2) {
      start -= 2;
    }
    return start == first || pieces.at(start).before == Gap.LINE;
  }

  /**
   * Whether a piece with its dot labels an item; {@code leading} if it starts a line or sentence.
   */
  private boolean isLabel(long index, boolean leading) {
    Piece piece = pieces.at(index);
    if ((piece.before == Gap.NONE && !leading) || !pieces.hasNextOnLine(index + 1)) {
      return false;
    }
    int rank = rank(piece);
    boolean inTurn = rank > 0 && rank == lastRank + 1;
    if (piece.kind == Kind.HANGUL) {
      // Most of these syllables are words too, so a list must begin with 가.
      return (inTurn && (leading || !piece.is('다'))) || (leading && piece.is('가'));
    } else if (leading) {
      return piece.dots >= 0 || piece.kind == Kind.JAMO || isRoman(piece);
    }
    return inTurn;
  }

  private boolean isInDate(long first, long index) {
    Piece piece = pieces.at(index);
    if (piece.dots < 0) {
      return false;
    } else if (piece.dots == 2 && piece.length >= 6) {
      return true;
    }
    if (index > first) {
      Piece before = pieces.at(index - 1);
      if ((before.ordinalDot && piece.length <= 2) || (before.is('~') && piece.dots == 1)) {
        return true;
      }
    }
    if (!pieces.hasNextOnLine(index + 1)) {
      return false;
    }
    Piece next = pieces.at(index + 2);
    boolean year = piece.length == 4 && (piece.first == '1' || piece.first == '2');
    return next.is('~')
        || (next.is('(') && next.before == Gap.NONE)
        || (next.dots >= 0 && next.length <= 5 && (year || hasDot(index + 2)));
  }

  /** Whether a single dot follows at once. */
  private boolean hasDot(long index) {
    return pieces.touching(index).is('.') && !pieces.touching(index + 1).is('.');
  }

  /** A label's place in its series: numbers from 1, syllables from 1001; 0 for anything else. */
  private static int rank(Piece piece) {
    if (piece.dots == 0 && piece.length <= 2) {
      return piece.last - '0' + (piece.length == 2 ? 10 * (piece.first - '0') : 0);
    }
    int syllable = piece.length == 1 ? SYLLABLES.indexOf(piece.first) : -1;
    return syllable < 0 ? 0 : 1001 + syllable;
  }

  private static boolean isRoman(Piece piece) {
    return piece.length <= 4
        && ((piece.first >= 'Ⅰ' && piece.first <= 'ⅻ')
            || ("IVX".indexOf(piece.first) >= 0 && "IVX".indexOf(piece.last) >= 0));
  }
}
