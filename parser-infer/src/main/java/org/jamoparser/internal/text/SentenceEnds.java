package org.jamoparser.internal.text;

/**
 * Scores each gap of a sentence in turn; above zero, the sentence ends. Rules settle plain stops,
 * quotations and line breaks, and the judge is asked about the rest.
 */
final class SentenceEnds {
  static final float SURE = 100;
  static final float NEVER = -100;

  /** No end, but a better place for a forced cut than {@link #NEVER}. */
  private static final float RULED_OUT = -50;

  // Added to the judge's log-odds, since treebanks hold too few of these marks to learn from.
  private static final float AFTER_TIGHT_STOP = 5;
  private static final float AFTER_ELLIPSIS = 2;
  private static final float AFTER_EMOTE = 2;

  /** A word with a lower {@link Piece#ending} is not worth asking about. */
  private static final float HOPELESS = -7.5f;

  /** How many marks in a row are looked through. */
  private static final int MAX_MARKS = 32;

  private final Pieces pieces;
  private final Features features;
  private final Context context;
  private final Enclosures enclosures;
  private final Ordinals ordinals;
  private final LineBreaks lineBreaks;
  private long first;

  // The marks since the last word: the latest stop, and whether the stops trail off.
  private Piece stop = Context.NOTHING;
  private boolean ellipsis;

  /** The piece after the latest stop, or after the bracketed notes that cling to it. */
  private long notesFrom = -1;

  private long noteOpened = -1;

  SentenceEnds(Pieces pieces, Features features, Ordinals ordinals) {
    this.pieces = pieces;
    this.features = features;
    this.ordinals = ordinals;
    this.context = new Context(pieces);
    this.enclosures = new Enclosures(pieces);
    this.lineBreaks = new LineBreaks(pieces, ordinals);
  }

  void startSentence(long index) {
    first = index;
    stop = Context.NOTHING;
    context.startSentence();
    enclosures.startSentence();
  }

  /** Scores the gap after a piece. Call it for each piece in order. */
  float score(long index) {
    Piece piece = pieces.at(index);
    pass(index, piece);
    if (piece.gap == Gap.END) {
      return SURE;
    } else if (enclosures.holdsGapAfter(index)) {
      return piece.gap == Gap.NONE ? NEVER : RULED_OUT;
    } else if (piece.gap == Gap.LINE) {
      boolean ends = stop != Context.NOTHING || lineBreaks.endsSentence(index, context.word);
      return ends ? SURE : context.word.ending + RULED_OUT / 4;
    } else if (piece.gap == Gap.NONE && !mayEndWithoutSpace(piece)) {
      return NEVER;
    } else if (!pieces.hasNext(index)) {
      return SURE;
    } else if (context.words == 0 || piece.ordinalDot || clingsToLeft(index + 1)) {
      return piece.gap == Gap.NONE ? NEVER : RULED_OUT;
    } else if (enclosures.closedAt() == index) {
      return afterEnclosure(index);
    }
    return stop == Context.NOTHING ? withoutStop(index) : afterStop(index);
  }

  private void pass(long index, Piece piece) {
    context.pass(piece);
    enclosures.pass(first, index);
    if (!enclosures.holdsGapAfter(index)
        && (piece.isStop()
            || (enclosures.closedAt() == index
                && piece.kind == Kind.CLOSER
                && followsStop(enclosures.openedAt())))) {
      noteOpened = piece.isStop() ? -1 : enclosures.openedAt();
      notesFrom = index + 1;
    }
    if (piece.isStop()) {
      boolean dots = piece.first == '.' && (piece.length > 1 || stop.first == '.');
      ellipsis =
          dots
              || "…‥⋯".indexOf(piece.first) >= 0
              || (ellipsis && stop != Context.NOTHING && piece.is('.'));
      stop = piece;
    } else if (piece.kind.isWord() || piece.kind == Kind.COMMA || piece.kind == Kind.OPENER) {
      boolean face = piece.is(':') && stop != Context.NOTHING;
      stop = face ? stop : Context.NOTHING;
    }
  }

  private static boolean mayEndWithoutSpace(Piece piece) {
    return !piece.kind.isWord()
        && piece.kind != Kind.SYMBOL
        && piece.kind != Kind.COMMA
        && piece.kind != Kind.OPENER;
  }

  /** Whether a piece belongs with what precedes it: more punctuation, or a run such as ㅋㅋ or ^^. */
  private boolean clingsToLeft(long index) {
    Piece piece = pieces.at(index);
    if (piece.kind.isWord()) {
      return false;
    } else if (piece.before == Gap.NONE) {
      return switch (piece.kind) {
        case OPENER -> piece.is('(') || piece.is('[');
        case QUOTE -> !enclosures.startsQuotation(index);
        case SYMBOL -> piece.first < 0x2190;
        default -> true;
      };
    }
    for (long at = index; at < index + MAX_MARKS; at++) {
      Piece mark = pieces.at(at);
      boolean bullet = mark.kind == Kind.SYMBOL && at == index && mark.gap != Gap.NONE;
      boolean label = mark.kind == Kind.JAMO && mark.length == 1 && "ㅋㅎㅠㅜ".indexOf(mark.first) < 0;
      if (mark.kind.isWord()
          || bullet
          || (label && at == index)
          || (at == index && opensSomething(mark))) {
        return false;
      } else if (mark.gap != Gap.NONE || !pieces.hasNext(at)) {
        return true;
      }
    }
    return true;
  }

  private static boolean opensSomething(Piece mark) {
    return mark.kind == Kind.OPENER
        || mark.kind == Kind.SYMBOL
        || (mark.kind == Kind.QUOTE && !mark.is('”') && !mark.is('’'));
  }

  private float afterEnclosure(long index) {
    Piece closer = pieces.at(index);
    Piece next = pieces.at(index + 1);
    long opened = enclosures.openedAt();
    boolean quotation = closer.kind == Kind.QUOTE || closer.is('」') || closer.is('』');
    boolean note = opened == noteOpened && opened > first;
    if (closer.gap == Gap.NONE && next.kind.isWord()) {
      return note && !Sequels.continues(pieces, index + 1, true) ? SURE : NEVER;
    } else if (Sequels.continues(pieces, index + 1, true)) {
      return RULED_OUT;
    } else if (note) {
      return SURE; // A note or a citation after the stop.
    } else if (stop == Context.NOTHING) {
      return closer.gap == Gap.NONE ? NEVER : ask(index);
    } else if (quotation && isLoneVerb(index + 1)) {
      return RULED_OUT;
    }
    boolean plain = stop.is('.') || stop.is('。');
    boolean whole = opened == first && (quotation || closer.is(')') || closer.is(']'));
    return whole || (quotation && plain && !ellipsis) ? SURE : ask(index);
  }

  private boolean followsStop(long index) {
    return index == notesFrom && pieces.at(index).before == Gap.NONE;
  }

  /** A word such as 물었다 with its stop, which cannot be a sentence of its own after speech. */
  private boolean isLoneVerb(long index) {
    return pieces.at(index).last == '다'
        && pieces.hasNextOnLine(index)
        && pieces.at(index + 1).isStop();
  }

  private float afterStop(long index) {
    Piece piece = pieces.at(index);
    Piece next = pieces.at(index + 1);
    boolean plain = stop.is('.') && !ellipsis;
    if (Sequels.continues(pieces, index + 1, !plain || piece.kind == Kind.QUOTE)) {
      return piece.gap == Gap.NONE ? NEVER : RULED_OUT;
    } else if (stop.is('。')) {
      return SURE;
    } else if (piece.gap == Gap.NONE) {
      if (piece.kind == Kind.QUOTE || piece.kind == Kind.CLOSER) {
        return NEVER;
      } else if (context.word.kind != Kind.HANGUL && next.kind != Kind.HANGUL) {
        return NEVER;
      }
      return ellipsis ? ask(index) : Math.max(ask(index), context.word.ending) + AFTER_TIGHT_STOP;
    } else if (ellipsis) {
      return Math.max(ask(index), context.word.ending) + AFTER_ELLIPSIS;
    }
    boolean unknownAbbreviation =
        plain && Joins.isLatin(context.word.last) && (Joins.isLower(next.first) || next.dots >= 0);
    return unknownAbbreviation ? RULED_OUT : SURE;
  }

  private float withoutStop(long index) {
    Piece piece = pieces.at(index);
    if (piece.kind == Kind.EMOTE || piece.kind == Kind.JAMO) {
      boolean tight = piece.gap == Gap.NONE;
      return tight && context.word.ending < 0 ? NEVER : ask(index) + (tight ? 0 : AFTER_EMOTE);
    } else if (piece.gap == Gap.NONE) {
      return NEVER;
    } else if (piece.ending > 0 && ordinals.isLabel(index + 1, false)) {
      return SURE;
    }
    return piece == context.word && piece.ending < HOPELESS ? piece.ending * 2 : ask(index);
  }

  private float ask(long index) {
    context.lookAhead(index);
    return features.sentenceEnd(context);
  }
}
