package org.jamoparser.internal.text;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Walks the gaps of one input and hands over each sentence as soon as its end is known. */
final class Sentences implements Iterator<TextSentence> {

  /**
   * Far beyond any real sentence, yet short enough that scoring all pairs of tokens stays cheap.
   */
  private static final int MAX_TOKENS = 300;

  /** In UTF-16 units: a sentence is cut once it is this long, however few its tokens. */
  private static final int MAX_LENGTH = Input.MAX_RUN - 100;

  private final Input input;
  private final Features features;
  private final Pieces pieces;
  private final Ordinals ordinals;
  private final SentenceEnds ends;
  private final SpacedEntries entries;

  private long first;

  // How far the sentences handed over reach, and the surrogate pairs in them.
  private long position;
  private long pairs;

  Sentences(
      Input input,
      BoundaryScorer scorer,
      @Nullable GapNetwork network,
      boolean spacing,
      UserDictionary dictionary) {
    this.input = input;
    features = new Features(scorer);
    pieces = new Pieces(input, dictionary, features, network, spacing);
    ordinals = new Ordinals(pieces);
    ends = new SentenceEnds(pieces, features, network != null);
    entries = new SpacedEntries(input, pieces, dictionary);
  }

  @Override
  public boolean hasNext() {
    return pieces.exists(first);
  }

  @Override
  public TextSentence next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    ends.startSentence(first);
    long start = pieces.at(first).start;
    int tokens = 0;
    for (long index = first; ; index++) {
      Piece piece = pieces.at(index);
      boolean listed = entries.spans(index);
      boolean bound = ordinals.claimsDot(first, index) || listed;
      piece.score = ends.score(index);
      if (piece.score > 0 && !listed) {
        return take(index, false);
      }
      piece.endsToken = !bound && endsToken(index);
      if ((piece.endsToken && ++tokens == MAX_TOKENS) || piece.end - start >= MAX_LENGTH) {
        return pieces.hasNext(index) ? take(bestCut(index), true) : take(index, false);
      }
    }
  }

  /** Takes all that is left, which must be something, as one sentence. */
  TextSentence rest() {
    long index = first;
    for (; pieces.exists(index + 1); index++) {
      boolean listed = entries.spans(index);
      pieces.at(index).endsToken = !ordinals.claimsDot(first, index) && !listed && endsToken(index);
    }
    return take(index, false);
  }

  private boolean endsToken(long index) {
    Piece left = pieces.at(index);
    if (left.broken) {
      return false;
    } else if (left.gap != Gap.NONE || !pieces.hasNext(index) || left.parted) {
      return true;
    }
    Piece right = pieces.at(index + 1);
    Piece before = index > first ? pieces.at(index - 1) : Piece.NOTHING;
    if (left.ordinalDot && before.dots >= 0 && "부까에".indexOf(right.first) >= 0) {
      return false; // 2024.3.1.부터
    }

    return features.tokenEnd(before, left, right, pieces.touching(index + 1)) >= 0;
  }

  /** The likeliest end in the latter two thirds, which keeps the work linear. */
  private long bestCut(long last) {
    long best = last;
    for (long index = last - 1; index > first + (last - first) / 3; index--) {
      Piece piece = pieces.at(index);
      if (piece.endsToken && (piece.score > pieces.at(best).score || !pieces.at(best).endsToken)) {
        best = index;
      }
    }
    return best;
  }

  private TextSentence take(long last, boolean cut) {
    Piece head = pieces.at(first);
    Piece tail = pieces.at(last);
    tail.endsToken = true;
    int tokens = 0;
    for (long index = first; index <= last; index++) {
      tokens += pieces.at(index).endsToken ? 1 : 0;
    }
    int[] bounds = new int[2 * tokens];
    int filled = 0;
    IntStream.Builder missing = IntStream.builder();
    boolean wrapped = false;
    for (long index = first; index <= last; index++) {
      Piece piece = pieces.at(index);
      if (filled % 2 == 0) {
        bounds[filled++] = (int) (piece.start - head.start);
      }
      if (piece.endsToken) {
        bounds[filled++] = (int) (piece.end - head.start);
        if (piece.lacksSpace || (index == last && !cut && piece.touchesNext())) {
          missing.add(bounds[filled - 1]);
        }
      }
      wrapped |= piece.broken;
    }
    String text = input.text(head.start, tail.end);
    long start = head.start + head.dropped;
    TextSentence sentence =
        new TextSentence(
            text,
            bounds,
            input.text(position, head.start),
            input.text(tail.end, tail.spaceEnd),
            start,
            start - pairs,
            head.before == Gap.END,
            cut,
            missing.build().toArray(),
            wrapped);
    pairs += text.length() - text.codePointCount(0, text.length());
    position = tail.spaceEnd;
    first = last + 1;
    input.release(position);
    pieces.release(first);
    return sentence;
  }
}
