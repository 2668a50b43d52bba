package org.jamoparser.internal.text;

import org.jamoparser.core.hangul.Hangul;
import org.jamoparser.internal.text.BoundaryScorer.Question;

/**
 * Describes a place in the text to the scorer. Each word is first scored from its spelling alone,
 * and those scores are features of the gaps near it. A change here needs a new version in {@link
 * SegmenterWeights}.
 */
final class Features {
  /** The log-odds of opening a sentence that a mark gets: about those of the average word. */
  private static final float MARK_OPENING = -3;

  /** Takes the prior out of a word's log-odds of being casual, so that words can be summed. */
  private static final float CASUAL_PRIOR = -2;

  /** The network's no counts for no more, as a treebank may have ends that raw text lacks. */
  private static final float LEAST_PRIOR = -4;

  private final BoundaryScorer scorer;
  private final int[] hashes = new int[80];
  private int count;
  private int regionStart;
  private int regionSize;

  Features(BoundaryScorer scorer) {
    this.scorer = scorer;
  }

  /** The log-odds that a token ends between two pieces; the outer two are their neighbours. */
  float tokenEnd(Piece before, Piece left, Piece right, Piece after) {
    int l = shape(left);
    int r = shape(right);
    int b = left.before == Gap.NONE ? shape(before) : 0;
    int a = right.gap == Gap.NONE ? shape(after) : 0;
    int both = pair(l, r);
    begin(0, 1);
    add(0, 0);
    add(coarse(left), coarse(right));
    add(l, coarse(right));
    add(coarse(left), r);
    add(both, 0);
    add(both, a);
    add(both, b);
    add(both, pair(a, b));
    add(pair(left.last, r), a);
    add(pair(l, right.first), b);
    add(pair(left.hash, r), a);
    add(pair(l, right.hash), b);
    add(both, pair(Math.min(left.length, 5), Math.min(right.length, 5)));
    // A mark between two words tends to be cut on both sides or on neither, so both see the same.
    boolean markIsLeft = right.kind.isWord();
    Piece following = markIsLeft ? right : after;
    add(markIsLeft ? pair(pair(b, l), r) : pair(both, a), flag(Ascii.isDigit(following.first)));
    return scorer.answer(Question.TOKEN_END, hashes, count, 0, left.end);
  }

  /** Sets what a piece's own spelling says about its place in a sentence. */
  void rate(Piece piece) {
    boolean word = piece.kind.isWord();
    piece.ending = word ? bySuffix(Question.LAST_WORD, 1, 3, piece) : 0;
    piece.noun = word ? bySuffix(Question.NOUN, 4, 1, piece) : 0;
    piece.opening = word ? byBothEnds(Question.FIRST_WORD, 5, 4, piece) : MARK_OPENING;
    piece.casual = word ? byBothEnds(Question.CASUAL_WORD, 9, 3, piece) - CASUAL_PRIOR : 0;
  }

  private float bySuffix(Question question, int region, int size, Piece word) {
    int two = pair(word.last, word.last2);
    begin(region, size);
    add(word.kind.code, Math.min(word.length, 4));
    add(word.last, 0);
    add(two, 0);
    add(two, word.last3);
    add(word.hash, 0);
    add(word.last, coda(word.last2));
    add(open(word.last), coda(word.last2));
    add(rhyme(word.last), 0);
    return scorer.answer(question, hashes, count, 0, word.end);
  }

  private float byBothEnds(Question question, int region, int size, Piece word) {
    begin(region, size);
    add(word.kind.code, Math.min(word.length, 6));
    add(word.hash, 0);
    add(word.first, 0);
    add(word.first, word.second);
    add(word.last, 0);
    add(word.last, word.last2);
    return scorer.answer(question, hashes, count, 0, word.end);
  }

  /** The log-odds that a sentence ends at a gap, for a model with no network. */
  float sentenceEnd(Context context) {
    describeGap(context);
    return scorer.answer(Question.SENTENCE_END, hashes, count, 0, context.offset);
  }

  /** The same as a correction to the network's log-odds, which know only the nearest words. */
  float sentenceEnd(Context context, Cue cue, float network, boolean inProse) {
    describeGap(context);
    int level = step(network, 1.5f, 6);
    int setting = pair(cue.code, pair(flag(context.stopInSight), flag(inProse)));
    add(level, 0);
    add(setting, 0);
    add(setting, level);
    add(level, bucket(context.words));
    add(level, pair(bucket(context.piecesAhead), flag(context.stopAhead)));
    add(level, grade(context.word) / 2);
    add(level, step(context.casualBehind, 4, 3));
    add(level, step(context.next.endOdds - network, 2, 4));
    return scorer.answer(
        Question.SENTENCE_END, hashes, count, Math.max(LEAST_PRIOR, network), context.offset);
  }

  private void describeGap(Context context) {
    begin(12, 4);
    int grade = grade(context.word);
    addWordsBefore(context, grade);
    addWordsAfter(context, grade);
    addStretches(context, grade);
  }

  private void addWordsBefore(Context context, int grade) {
    Piece word = context.word;
    Piece previous = context.previous;
    int two = pair(word.last, word.last2);
    add(context.mark, 0);
    add(context.mark, grade / 2);
    add(grade, 0);
    add(word.hash, 0);
    add(word.last, 0);
    add(two, 0);
    add(two, word.last3);
    add(word.last, coda(word.last2));
    add(step(word.casual, 1, 6), grade / 4);

    add(previous.hash, 0);
    add(previous.hash, word.hash);
    add(previous.last, grade / 3);
    add(previous.last, word.hash);
    add(grade(previous) / 2, grade / 2);
    // Without a tense, 다 after an object or a goal joins clauses: 길을 걷다 넘어졌다.
    add(pair(previous.last, word.last), flag(showsTense(word.last2)));
    add(pair(word.last, flag(context.stopInSight)), flag(showsTense(word.last2)));
  }

  private void addWordsAfter(Context context, int grade) {
    Piece word = context.word;
    Piece next = context.next;
    add(next.hash, 0);
    add(next.hash, word.last);
    add(next.first, 0);
    add(next.first, next.second);
    add(next.first, word.last);
    add(next.first, grade / 4);
    add(next.last, 0);
    add(next.last, next.last2);
    add(shape(next), word.kind.code);
    add(grade(next) / 2, grade / 2);
    add(step(next.opening, 0.7f, 12), 0);
    add(step(next.opening, 1.5f, 6), grade / 3);
    add(step(next.casual, 1, 6), grade / 4);
    add(step(word.ending + next.opening, 1, 14), 0);
    add(step(word.ending - next.ending, 1.5f, 6), 0);

    add(context.afterNext.hash, 0);
    add(step(context.afterNext.opening, 1, 8), 0);
    add(grade(context.afterNext) / 2, grade / 4);
    add(step(context.rival - word.ending - next.opening, 1.5f, 6), 0);
    add(step(context.rival, 2, 6), grade / 4);
  }

  /** The sentence so far, and what the next would be. */
  private void addStretches(Context context, int grade) {
    int length = bucket(context.words);
    int few = Math.min(context.words, 3);
    int stop = flag(context.stopAhead);
    int sight = flag(context.stopInSight);
    int ahead = bucket(context.piecesAhead);
    int casual = step(context.casualBehind, 2, 6);
    float evidence = Math.max(-4, Math.min(4, context.casualBehind / 2));
    add(length, 0);
    add(length, grade / 3);
    add(context.firstWord.hash, grade / 4);
    add(step(context.firstWord.opening, 1.5f, 4), few);
    add(pair(context.lowestGrade / 2, few), grade / 3);
    add(casual, 0);
    add(casual, grade / 3);
    add(step(context.casualBehind / context.words, 0.5f, 8), few);
    add(step(context.word.ending + context.next.opening + evidence, 1, 14), 0);
    add(pair(casual / 2, length / 2), stop);
    add(pair(casual / 2, step(context.casualAhead, 4, 2)), stop);
    add(step(context.casualAhead, 2, 5), stop);
    add(ahead, stop);
    add(pair(ahead, stop), grade / 3);
    add(pair(context.closing.last, stop), ahead / 3);

    add(sight, 0);
    add(sight, grade);
    add(sight, casual / 2);
  }

  /** A word's {@link Piece#ending} in steps: particles come low, nouns next, final endings high. */
  static int grade(Piece piece) {
    return piece.kind.isWord() ? (int) Math.max(0, Math.min(13, piece.ending + 10)) : 16;
  }

  private static int step(float value, float size, int limit) {
    return Math.max(-limit, Math.min(limit, Math.round(value / size)));
  }

  private static int bucket(int n) {
    return n < 6 ? n : n < 8 ? 6 : n < 11 ? 7 : n < 16 ? 8 : n < 24 ? 9 : 10;
  }

  private static int flag(boolean value) {
    return value ? 1 : 0;
  }

  /** A word's script, or the mark itself. */
  private static int shape(Piece piece) {
    return piece.kind.isWord() || piece.kind == Kind.JAMO ? piece.kind.code : piece.hash;
  }

  private static int coarse(Piece piece) {
    return piece.kind.isWord() ? 0 : piece.kind.code;
  }

  /** Whether a syllable ends in ㄴ or ㅆ, or is the 니 of 습니다 or the copula. */
  private static boolean showsTense(int c) {
    char coda = Hangul.isSyllable(c) ? Hangul.coda(c) : Hangul.NO_CODA;
    return coda == 'ㄴ' || coda == 'ㅆ' || c == '니' || c == '이';
  }

  private static int coda(int c) {
    return Hangul.isSyllable(c) ? Hangul.codaNumber(c) : c == 0 ? 28 : 29;
  }

  /** A syllable without its coda, which chat plays with: 네 for 넼, 요 for 용. */
  private static int open(int c) {
    return Hangul.isSyllable(c) ? Hangul.withCoda(c, Hangul.NO_CODA) : 0;
  }

  private static int rhyme(int c) {
    return Hangul.isSyllable(c) ? Hangul.rhymeNumber(c) : -1;
  }

  private static int pair(int a, int b) {
    return Integer.rotateLeft(a * 0x2C1B3C6D, 15) + b;
  }

  /** Each question has its own sixteenths of the hashes, so that none disturbs another. */
  private void begin(int firstSixteenth, int sixteenths) {
    count = 0;
    regionStart = firstSixteenth << 28;
    regionSize = sixteenths;
  }

  private void add(int a, int b) {
    int hash = pair(pair(count + 1, a) * 0x85EBCA6B, b) * 0x9E3779B1;
    hashes[count++] = regionStart + (hash >>> 4) * regionSize;
  }
}
