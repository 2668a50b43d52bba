package org.jamoparser.internal.text;

/**
 * Scores each gap of a sentence in turn; above zero, the sentence ends. Rules settle plain stops,
 * quotations and line breaks. The rest is weighed by the models, with a {@link Cue} from the rules.
 */
final class SentenceEnds {

  /** A score beyond any that the model gives, so that a rule always wins. */
  private static final float SURE = 100;

  // Where the rules say no, from the best place for a forced cut to the worst.
  private static final float UNLIKELY = -5;
  private static final float RULED_OUT = -50;
  private static final float NEVER = -100;

  // What a model with no network adds to its log-odds.
  private static final float AFTER_TIGHT_STOP = 5;
  private static final float AFTER_TRAILING_MARK = 4;
  private static final float AFTER_PAUSE = 1;
  private static final float IN_PROSE = -3;

  /** A mark after fewer words is as likely a pause: 글쎄... 모르겠다. */
  private static final int CLAUSE_WORDS = 3;

  // Bounds on Piece.ending.
  private static final float CLEARLY_FINAL = 2;
  private static final float NOT_FINAL = -3.5f;

  /** How many pieces ahead the end of a paragraph is sought. */
  private static final int PARAGRAPH = 200;

  /** A word with a lower {@link Piece#ending} is not worth asking about. */
  private static final float HOPELESS = -7.5f;

  /** Unless the network's {@link Piece#endOdds} reach this. */
  private static final float HOPELESS_ODDS = -4;

  /** Training mixes stops and none more than writers do, so the model cuts prose too readily. */
  private static final float CAUTION_IN_PROSE = 2;

  /** Words with a higher {@link Context#casualAhead} are those of everyday speech. */
  private static final float EVERYDAY = 1.5f;

  /** How many marks in a row are looked through. */
  private static final int MAX_MARKS = 32;

  private final Pieces pieces;
  private final Features features;
  private final Context context;
  private final Enclosures enclosures;
  private final boolean hasNetwork;

  private long first;

  // The marks since the last word: the latest stop, and whether the stops trail off.
  private Piece stop = Piece.NOTHING;
  private boolean ellipsis;

  SentenceEnds(Pieces pieces, Features features, boolean hasNetwork) {
    this.hasNetwork = hasNetwork;
    this.pieces = pieces;
    this.features = features;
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
        && ContinuationWords.continues(pieces, index + 1);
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
      return note && !ContinuationWords.continues(pieces, index + 1) ? SURE : NEVER;
    } else if (ContinuationWords.continues(pieces, index + 1)) {
      return RULED_OUT;
    } else if (note) {
      return SURE;
    } else if (stop == Piece.NOTHING) {
      return closer.gap == Gap.SPACE && opened == first && (quotation || hasNetwork)
          ? weigh(index, Cue.NONE)
          : RULED_OUT;
    } else if (opened == first) {
      return quotation || closer.is(')') || closer.is(']') ? SURE : RULED_OUT;
    }
    // A question or a cry in mid-sentence is a title or an object.
    boolean plain = (stop.is('.') && !ellipsis) || stop.is('。');
    return quotation && plain ? SURE : UNLIKELY;
  }

  private float afterStop(long index) {
    Piece piece = pieces.at(index);
    boolean plain = stop.is('.') && !ellipsis;
    if (continuesAfterStop(index, plain)) {
      return piece.gap == Gap.NONE ? NEVER : weigh(index, Cue.CONTINUATION);
    } else if (stop.is('。')) {
      return SURE;
    } else if (piece.gap == Gap.NONE) {
      return weigh(index, Cue.TIGHT_STOP);
    } else if (ellipsis) {
      return weigh(index, Cue.TRAILING_MARK);
    }
    return SURE;
  }

  private boolean continuesAfterStop(long index, boolean plain) {
    return pieces.at(index).kind == Kind.QUOTE
        ? ContinuationWords.continues(pieces, index + 1)
        : ContinuationWords.continuesBareStop(pieces, index + 1, plain);
  }

  private float withoutStop(long index) {
    Piece piece = pieces.at(index);
    if (piece.kind == Kind.EMOTE || (piece.kind == Kind.JAMO && isLaughterOrTears(piece))) {
      return weigh(index, Cue.TRAILING_MARK);
    } else if (piece.gap == Gap.NONE) {
      return NEVER;
    } else if (piece.kind == Kind.COMMA) {
      return UNLIKELY;
    } else if (piece == context.word
        && piece.ending < HOPELESS
        && (!hasNetwork || pieces.endOdds(index) < HOPELESS_ODDS)) {
      return piece.ending * 2;
    }
    return weigh(
        index, ContinuationWords.continues(pieces, index + 1) ? Cue.CONTINUATION : Cue.NONE);
  }

  /** The log-odds of an end at a gap that the rules leave open. */
  private float weigh(long index, Cue cue) {
    if (!hasNetwork) {
      return withFixedWeight(index, cue);
    }
    context.lookAhead(index);
    boolean inProse = lineEndsInFullStop(index);
    float score = features.sentenceEnd(context, cue, pieces.endOdds(index), inProse);
    Piece piece = pieces.at(index);
    if (piece.kind.isWord() && piece.last == '.') {
      // Few sentences end in an initial or an abbreviation. Everyday words are no surname.
      return score + 2 * (context.casualAhead - EVERYDAY);
    }
    boolean doubtful = cue == Cue.NONE && context.word.ending < CLEARLY_FINAL;
    return doubtful && inProse ? score - CAUTION_IN_PROSE : score;
  }

  /** Treebanks hold too few of the cues to learn their weights from. */
  private float withFixedWeight(long index, Cue cue) {
    Piece piece = pieces.at(index);
    Piece word = context.word;
    if (cue == Cue.CONTINUATION) {
      return RULED_OUT;
    }
    context.lookAhead(index);
    float score = features.sentenceEnd(context);
    // The scorer knows little of marks, so a final ending before one is enough by itself.
    float marked = Math.max(score, word.ending);
    if (cue == Cue.TIGHT_STOP) {
      // A hurried typist's stop, or a dot between nouns, as in 서울.부산.
      boolean betweenNouns =
          stop.is('.')
              && context.next.kind == Kind.HANGUL
              && word.noun > 0
              && word.ending < NOT_FINAL;
      return marked + (ellipsis || betweenNouns ? 0 : AFTER_TIGHT_STOP);
    }
    // A picture may only illustrate a noun, or stand for one after a word that ends no sentence.
    boolean picture =
        piece.kind == Kind.EMOTE && piece.first >= 0x2600 && (word.noun > 0 || word.ending < 0);
    if (cue == Cue.TRAILING_MARK
        && !picture
        && (piece.gap != Gap.NONE || word.ending > 0 || stop != Piece.NOTHING)) {
      return marked + (context.words < CLAUSE_WORDS ? AFTER_PAUSE : AFTER_TRAILING_MARK);
    } else if (piece.gap == Gap.NONE) {
      return NEVER;
    }
    boolean doubtful = score > 0 && word.ending < CLEARLY_FINAL;
    return doubtful && lineEndsInFullStop(index) ? score + IN_PROSE : score;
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
}
