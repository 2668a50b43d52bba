package org.jamoparser.internal.text;

/**
 * Scores each gap of a sentence in turn; above zero, the sentence ends. Rules settle plain stops,
 * quotations and line breaks, and the scorer is asked about the rest.
 */
final class SentenceEnds {

  /** A score beyond any that the model gives, so that a rule always wins. */
  private static final float SURE = 100;

  // Where the rules say no, from the best place for a forced cut to the worst.
  private static final float UNLIKELY = -5;
  private static final float RULED_OUT = -50;
  private static final float NEVER = -100;

  // Added to the scorer's log-odds, since treebanks hold too few of these marks to learn from.
  private static final float AFTER_TIGHT_STOP = 5;
  private static final float AFTER_TRAILING_MARK = 4;

  /** A mark after fewer words is as likely a pause: 글쎄... 모르겠다. */
  private static final int CLAUSE_WORDS = 3;

  /** Taken from the log-odds in punctuated prose, unless the word's ending is clearly final. */
  private static final float IN_PROSE = 3;

  // Bounds on Piece.ending.
  private static final float CLEARLY_FINAL = 2;
  private static final float NOT_FINAL = -3.5f;

  /** How many pieces ahead the end of a paragraph is sought. */
  private static final int PARAGRAPH = 200;

  /** A word with a lower {@link Piece#ending} is not worth asking about. */
  private static final float HOPELESS = -7.5f;

  /** How many marks in a row are looked through. */
  private static final int MAX_MARKS = 32;

  private final Pieces pieces;
  private final Features features;
  private final Context context;
  private final Enclosures enclosures;
  private final Ordinals ordinals;

  private long first;

  // The marks since the last word: the latest stop, and whether the stops trail off.
  private Piece stop = Piece.NOTHING;
  private boolean ellipsis;

  SentenceEnds(Pieces pieces, Features features, Ordinals ordinals) {
    this.pieces = pieces;
    this.features = features;
    this.ordinals = ordinals;
    this.context = new Context(pieces);
    this.enclosures = new Enclosures(pieces);
  }

  void startSentence(long index) {
    first = index;
    stop = Piece.NOTHING;
    context.startSentence();
    enclosures.startSentence();
  }

  /** Scores the gap after a piece. Call it for each piece in order. */
  float score(long index) {
    Piece piece = pieces.at(index);
    pass(index, piece);
    if (pieces.gapAfter(index) == Gap.END) {
      return SURE;
    } else if (enclosures.holdsGapAfter(index)) {
      return piece.gap == Gap.NONE ? NEVER : RULED_OUT;
    } else if (piece.gap == Gap.LINE) {
      return awaitsVerb(index) ? RULED_OUT : SURE;
    } else if (piece.gap == Gap.NONE && !mayEndWithoutSpace(piece)) {
      return NEVER;
    } else if (!pieces.hasNext(index)) {
      return SURE;
    } else if (context.words == 0 || piece.ordinalDot || clingsToLeft(index + 1)) {
      return piece.gap == Gap.NONE ? NEVER : RULED_OUT;
    } else if (enclosures.closedAt() == index) {
      return afterEnclosure(index);
    }
    return stop == Piece.NOTHING ? withoutStop(index) : afterStop(index);
  }

  private void pass(long index, Piece piece) {
    context.pass(piece);
    enclosures.pass(first, index);
    if (piece.isStop()) {
      boolean dots = piece.first == '.' && (piece.length > 1 || isEllipsis(stop) || stop.is('.'));
      ellipsis = dots || isEllipsis(piece);
      stop = piece;
    } else if (piece.kind.isWord()
        || piece.kind == Kind.OPENER
        || (piece.kind == Kind.COMMA && !piece.is(':'))) {
      stop = Piece.NOTHING;
    }
  }

  private static boolean isEllipsis(Piece piece) {
    return "…‥⋯".indexOf(piece.first) >= 0;
  }

  /** Whether a line ends in speech that opened in mid-sentence, and the next has its verb. */
  private boolean awaitsVerb(long index) {
    return enclosures.closedAt() == index
        && pieces.at(index).kind == Kind.QUOTE
        && enclosures.openedAt() > first
        && pieces.hasNext(index)
        && ContinuationWords.continues(pieces, index + 1, false);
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
    if (startsSomething(piece)) {
      return false;
    }
    long at = index;
    while (at < index + MAX_MARKS && pieces.touching(at) != Piece.NOTHING) {
      if (pieces.at(++at).kind.isWord()) {
        return false;
      }
    }
    return true;
  }

  /** An opening mark, a bullet, or a letter that labels an item. */
  private static boolean startsSomething(Piece mark) {
    return switch (mark.kind) {
      case OPENER, SYMBOL -> true;
      case QUOTE -> !mark.is('”') && !mark.is('’');
      case JAMO -> !isLaughterOrTears(mark);
      default -> false;
    };
  }

  private float afterEnclosure(long index) {
    Piece closer = pieces.at(index);
    Piece next = pieces.at(index + 1);
    long opened = enclosures.openedAt();
    boolean quotation = closer.kind == Kind.QUOTE || closer.is('」') || closer.is('』');
    boolean note = enclosures.isNote();
    if (closer.gap == Gap.NONE && next.kind.isWord()) {
      return note && !ContinuationWords.continues(pieces, index + 1, false) ? SURE : NEVER;
    } else if (ContinuationWords.continues(pieces, index + 1, false)) {
      return RULED_OUT;
    } else if (note) {
      return SURE;
    } else if (stop == Piece.NOTHING) {
      return closer.gap == Gap.SPACE && opened == first && quotation ? ask(index) : RULED_OUT;
    } else if (quotation && ContinuationWords.reportsSpeech(pieces, index + 1, opened > first)) {
      return RULED_OUT;
    } else if (opened == first) {
      return quotation || closer.is(')') || closer.is(']') ? SURE : RULED_OUT;
    }
    // A question or a cry in mid-sentence is a title or an object, unless a clause led up to it.
    Piece lead = pieces.at(opened - 1);
    boolean plain = (stop.is('.') && !ellipsis) || stop.is('。');
    boolean introduced = lead.ending > 0 || (quotation && lead.kind == Kind.COMMA);
    return (quotation ? plain || introduced : plain && introduced) ? SURE : UNLIKELY;
  }

  private float afterStop(long index) {
    Piece piece = pieces.at(index);
    Piece next = pieces.at(index + 1);
    boolean plain = stop.is('.') && !ellipsis;
    if (ContinuationWords.continues(pieces, index + 1, plain && piece.kind != Kind.QUOTE)) {
      return piece.gap == Gap.NONE ? NEVER : RULED_OUT;
    } else if (stop.is('。')) {
      return SURE;
    } else if (piece.gap == Gap.NONE) {
      return afterTightStop(index, plain);
    } else if (ellipsis) {
      return afterTrailingMark(index);
    }
    boolean unknownAbbreviation =
        plain && Ascii.isLatin(context.word.last) && (Ascii.isLower(next.first) || next.dots >= 0);
    return unknownAbbreviation ? RULED_OUT : SURE;
  }

  /** No space follows: a hurried typist's stop, or a dot between nouns, as in 서울.부산. */
  private float afterTightStop(long index, boolean plain) {
    Kind mark = pieces.at(index).kind;
    Piece word = context.word;
    boolean hangulNext = pieces.at(index + 1).kind == Kind.HANGUL;
    if (mark == Kind.QUOTE || mark == Kind.CLOSER || !(hangulNext || word.kind == Kind.HANGUL)) {
      return NEVER;
    }
    boolean betweenNouns = plain && hangulNext && word.noun > 0 && word.ending < NOT_FINAL;
    return askAfterMark(index) + (ellipsis || betweenNouns ? 0 : AFTER_TIGHT_STOP);
  }

  private float withoutStop(long index) {
    Piece piece = pieces.at(index);
    // A picture may only illustrate a noun, or stand for one after a word that ends no sentence.
    boolean picture = piece.first >= 0x2600 && (context.word.noun > 0 || context.word.ending < 0);
    boolean feeling =
        piece.kind == Kind.JAMO
            ? isLaughterOrTears(piece)
            : piece.kind == Kind.EMOTE && !picture && !isRange(index);
    if (feeling) {
      return piece.gap == Gap.NONE && context.word.ending < 0 ? NEVER : afterTrailingMark(index);
    } else if (piece.gap == Gap.NONE) {
      return NEVER;
    } else if (piece.kind == Kind.COMMA) {
      return UNLIKELY;
    } else if (piece.ending > 0 && ordinals.isLabel(index + 1, false)) {
      return SURE;
    }
    if (piece == context.word && piece.ending < HOPELESS) {
      return piece.ending * 2;
    }
    if (ContinuationWords.continues(pieces, index + 1, false)) {
      return RULED_OUT;
    }
    float score = ask(index);
    return score > 0 && context.word.ending < CLEARLY_FINAL && lineEndsInFullStop(index)
        ? score - IN_PROSE
        : score;
  }

  /** A writer who ends a paragraph with a full stop seldom leaves one out within it. */
  private boolean lineEndsInFullStop(long index) {
    long at = index;
    while (at < index + PARAGRAPH && pieces.hasNextOnLine(at)) {
      at++;
    }
    return !pieces.at(at).gap.staysOnLine() && pieces.at(at).is('.');
  }

  private static boolean isLaughterOrTears(Piece jamo) {
    return jamo.length > 1 || "ㅋㅎㅠㅜ".indexOf(jamo.first) >= 0;
  }

  /** The tilde of 3월 ~ 5월 or 서울 ~ 부산. */
  private boolean isRange(long index) {
    Piece tilde = pieces.at(index);
    return tilde.is('~')
        && context.word.ending < 0
        && (tilde.before != Gap.NONE || Ascii.isDigit(context.word.first));
  }

  /** After an ellipsis, a tilde, laughter or an emoji. */
  private float afterTrailingMark(long index) {
    return askAfterMark(index) + AFTER_TRAILING_MARK * (context.words < CLAUSE_WORDS ? 0.25f : 1);
  }

  /** The scorer knows little of marks, so a final ending before one is enough by itself. */
  private float askAfterMark(long index) {
    return Math.max(ask(index), context.word.ending);
  }

  private float ask(long index) {
    context.lookAhead(index);
    return features.sentenceEnd(context);
  }
}
