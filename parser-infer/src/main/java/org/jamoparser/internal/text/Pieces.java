package org.jamoparser.internal.text;

/**
 * The pieces of the input, numbered from 0, in a window that slides. A piece is read when it is
 * first asked for, so nothing waits for input that no decision needs.
 */
final class Pieces {
  private final Input input;
  private final Features features;
  private final Graphemes graphemes = new Graphemes();
  private final ProtectedSpans protectedSpans;
  private final LineBreaks lineBreaks = new LineBreaks(this);

  private Piece[] ring = new Piece[16];
  private long oldest;
  private long count;

  /** The gap after the newest piece. */
  private Gap gap = Gap.END;

  private long runStart;
  private int column;
  private int grapheme;
  private long paragraph;
  private boolean stopped;

  Pieces(Input input, UserDictionary dictionary, Features features) {
    this.input = input;
    this.features = features;
    this.protectedSpans = new ProtectedSpans(graphemes, dictionary);
  }

  Piece at(long index) {
    return ring[(int) index & (ring.length - 1)];
  }

  /** Whether the input has this piece, which is at most one past those read. */
  boolean exists(long index) {
    while (index == count && (gap == Gap.NONE || !input.atEnd())) {
      advance();
    }
    return index < count;
  }

  /** Whether another piece follows this one in its paragraph. May wait for the next line. */
  boolean hasNext(long index) {
    if (index + 1 == count && gap != Gap.END) {
      advance();
    }
    return at(index).gap != Gap.END;
  }

  /**
   * The gap after a piece, with a wrap read as a space. Ask in order: it may judge a line break.
   */
  Gap gapAfter(long index) {
    Piece piece = at(index);
    if (piece.gap == Gap.LINE && !piece.settled) {
      piece.settled = true;
      if (lineBreaks.isWrap(index)) {

        piece.gap = Gap.SPACE;
        at(index + 1).before = Gap.SPACE;
      }
    }
    return piece.gap;
  }

  /** Whether another piece follows this one on its line, however that was wrapped. */
  boolean hasNextOnLine(long index) {
    return gapAfter(index).staysOnLine() && hasNext(index);
  }

  /** The piece after this one on its line, or {@link Piece#NOTHING}. */
  Piece nextOnLine(long index) {
    return hasNextOnLine(index) ? at(index + 1) : Piece.NOTHING;
  }

  /** The piece that touches this one on its right, or {@link Piece#NOTHING}. */
  Piece touching(long index) {
    return at(index).gap == Gap.NONE ? nextOnLine(index) : Piece.NOTHING;
  }

  /** Lets go of the pieces before this one. */
  void release(long index) {
    oldest = index;
  }

  /** Reads a run, or else a blank line. */
  private void advance() {
    if (!gap.staysOnLine()) {
      grapheme = 0;
      column = 0;
      if (input.readSpace() != Gap.SPACE || (gap == Gap.LINE && input.dropsSpace())) {
        if (count > oldest) {
          at(count - 1).gap = Gap.END;
        }
        gap = Gap.END;
        return;
      }
    }
    if (gap != Gap.NONE) {
      runStart = input.position();
    }
    readRun();
  }

  private void readRun() {
    boolean whole = input.readRun(runStart);
    input.load(runStart, whole, graphemes);
    int size = graphemes.count();
    if (whole && graphemes.isOneWord()) {
      add(0, size);
    } else {
      protectedSpans.find();
      for (int from = 0, to; from < size; from = to) {
        to = protectedSpans.pieceEnd(from);
        if (!whole && to == size && from > 0) {
          break; // The last piece may go on: the next run starts with it.
        }
        boolean overlong = !whole && to == size;
        Piece piece = add(from, overlong ? Math.max(1, size - 1) : to);
        piece.parted = overlong || protectedSpans.isParted(to);
        if (protectedSpans.isListed(from) && !piece.kind.isWord()) {
          piece.kind = Kind.LETTER;
        }
      }
    }
    Piece last = at(count - 1);
    if (whole) {
      gap = input.readSpace();
      gap = input.dropsSpace() ? Gap.END : gap;
      last.gap = gap;
      last.spaceEnd = input.position();
      column++;
      grapheme++;
    } else {
      runStart = last.end;
    }
  }

  private Piece add(int from, int to) {
    Piece piece = nextSlot();
    piece.start = runStart + graphemes.start(from);
    piece.end = runStart + graphemes.start(to);
    piece.spaceEnd = piece.end;
    piece.dropped = input.dropped();

    piece.before = gap;
    piece.gap = Gap.NONE;
    piece.parted = false;
    piece.column = Math.min(column, Input.MAX_RUN);
    piece.grapheme = Math.min(grapheme, Input.MAX_RUN);
    paragraph += gap == Gap.END ? 1 : 0;
    piece.paragraph = paragraph;
    piece.describe(graphemes, from, to);
    features.rate(piece);
    stopped =
        piece.kind == Kind.STOP
            || (stopped
                && gap == Gap.NONE
                && (piece.kind == Kind.QUOTE || piece.kind == Kind.CLOSER));
    piece.stopped = stopped;
    column = piece.column;
    grapheme = piece.grapheme;
    gap = Gap.NONE;
    return piece;
  }

  private Piece nextSlot() {
    if (count - oldest == ring.length) {
      Piece[] larger = new Piece[2 * ring.length];
      for (long index = oldest; index < count; index++) {
        larger[(int) index & (larger.length - 1)] = at(index);
      }
      ring = larger;
    }
    int slot = (int) count++ & (ring.length - 1);
    if (ring[slot] == null) {
      ring[slot] = new Piece();
    }
    return ring[slot];
  }
}
