package org.jamoparser.internal.text;

import org.jspecify.annotations.Nullable;

/**
 * The pieces of the input, numbered from 0, in a window that slides. A piece is read when it is
 * first asked for, so nothing waits for input that no decision needs.
 */
final class Pieces {
  /** How many pieces on either side of a wrap are scored anew, now that they have context. */
  private static final int NEAR_WRAP = 2;

  private final Input input;
  private final Features features;
  private final Graphemes graphemes = new Graphemes();
  private final ProtectedSpans protectedSpans;
  private final LineBreaks lineBreaks = new LineBreaks(this);
  private final @Nullable GapScores scores;
  private final boolean spacing;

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

  /** With {@code spacing}, the network puts in missing spaces and joins what a wrap has cut. */
  Pieces(
      Input input,
      UserDictionary dictionary,
      Features features,
      @Nullable GapNetwork network,
      boolean spacing) {
    this.scores = network == null ? null : new GapScores(network, input);
    this.spacing = spacing;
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
        if (scores != null) {
          readAcrossWrap(index, scores);
        }
        at(index + 1).before = piece.gap;
      }
    }
    return piece.gap;
  }

  /** Whether the network finds a sentence's end at a line break less likely than these log-odds. */
  boolean readsOn(long index, float odds) {
    if (scores == null) {
      return false;
    }
    String left = typed(firstNear(index), index);
    String text = left + " " + typed(index + 1, lastNear(index));
    return scores.scoreApart(text, GapNetwork.END)[left.length()] < odds;
  }

  private void readAcrossWrap(long index, GapScores network) {
    Piece piece = at(index);
    long first = firstNear(index);
    long last = lastNear(index);
    float most =
        spacing && mayBeOneWord(piece, at(index + 1))
            ? lineBreaks.mostSpaceOddsInWord()
            : GapScores.UNSEEN;
    if (most > GapScores.UNSEEN) {
      String left = typed(first, index);
      String text = left + typed(index + 1, last);
      piece.broken = network.scoreApart(text, GapNetwork.SPACE)[left.length()] < most;
      piece.gap = piece.broken ? Gap.NONE : Gap.SPACE;
    }
    float[] ends = network.scoreApart(typed(first, last), GapNetwork.END);
    long from = Math.max(first, index - NEAR_WRAP);
    for (long near = from; near <= Math.min(last - 1, index + NEAR_WRAP); near++) {
      at(near).endOdds = ends[typed(first, near).length()];
    }
  }

  private long firstNear(long index) {
    return Math.max(oldest, index - 2 * NEAR_WRAP);
  }

  /** The last piece that is context to the line break after a piece. */
  private long lastNear(long index) {
    long last = index + 1;
    while (last <= index + 2 * NEAR_WRAP && at(last).gap.staysOnLine() && hasNext(last)) {
      last++;
    }
    return last;
  }

  /** The text of some pieces, with one space wherever they have any. */
  private String typed(long first, long last) {
    StringBuilder text = new StringBuilder();
    for (long index = first; index <= last; index++) {
      Piece piece = at(index);
      text.append(input.text(piece.start, piece.end));
      text.append(index == last || piece.gap == Gap.NONE || piece.lacksSpace ? "" : " ");
    }
    return text.toString();
  }

  /** Whether letters or digits lie on both sides of a line break, with no other space. */
  private boolean mayBeOneWord(Piece piece, Piece next) {
    return piece.kind.isWord()
        && next.kind.isWord()
        && piece.spaceEnd == next.start
        && Spaces.endsLine(input.charAt(piece.end));
  }

  /** The network's log-odds that a sentence ends after a piece, once a wrap near it is settled. */
  float endOdds(long index) {
    for (long near = index; near <= index + NEAR_WRAP && hasNextOnLine(near); ) {
      near++;
    }
    return at(index).endOdds;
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
    if (scores != null) {
      scores.cover(runStart);
    }
    if (whole && graphemes.isOneWord() && missingSpace(0, size) == size) {
      add(0, size);
    } else {
      protectedSpans.find();
      for (int from = 0, to; from < size; from = to) {
        to = pieceEnd(from);
        if (!whole && to == size && from > 0) {
          break; // The last piece may go on: the next run starts with it.
        }
        boolean overlong = !whole && to == size;
        Piece piece = add(from, overlong ? Math.max(1, size - 1) : to);
        piece.parted = overlong || protectedSpans.isParted(to);
        if (protectedSpans.isListed(from) && !piece.kind.isWord()) {
          piece.kind = Kind.LETTER;
        }
        if (to < size && lacksSpace(to) && protectedSpans.maySpace(to)) {
          piece.lacksSpace = true;
          piece.gap = Gap.SPACE;
          gap = Gap.SPACE;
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
      gap = Gap.NONE;
    }
  }

  private int pieceEnd(int from) {
    int limit = protectedSpans.pieceEnd(from);
    int end = missingSpace(from, limit);
    while (end < limit && !protectedSpans.maySpace(end)) {
      end = missingSpace(end, limit);
    }
    return end;
  }

  /** The first grapheme after {@code from} that lacks a space before it, or else the limit. */
  private int missingSpace(int from, int limit) {
    int grapheme = from + 1;
    while (grapheme < limit && !lacksSpace(grapheme)) {
      grapheme++;
    }
    return grapheme;
  }

  private boolean lacksSpace(int grapheme) {
    return spacing && scores != null && scores.lacksSpace(runStart + graphemes.start(grapheme));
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
    piece.endOdds = scores == null ? GapScores.UNSEEN : scores.end(piece.end);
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
