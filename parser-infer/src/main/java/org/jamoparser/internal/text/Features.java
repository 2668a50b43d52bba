package org.jamoparser.internal.text;

import org.jamoparser.internal.text.Judge.Question;

/** Describes a place in the text to the judge. A change here needs a new version in Weights. */
final class Features {
  private final Judge judge;
  private final int[] hashes = new int[48];
  private int count;
  private int template;

  Features(Judge judge) {
    this.judge = judge;
  }

  /** The log-odds that a token ends between two pieces; the outer two are their neighbours. */
  float tokenEnd(Piece before, Piece left, Piece right, Piece after) {
    int l = shape(left);
    int r = shape(right);
    int b = left.before == Gap.NONE ? shape(before) : 0;
    int a = right.gap == Gap.NONE ? shape(after) : 0;
    begin(100);
    add(0, 0);
    add(coarse(left), coarse(right));
    add(l, coarse(right));
    add(coarse(left), r);
    add(l, r);
    add(pair(l, r), a);
    add(pair(l, r), b);
    add(pair(l, r), pair(a, b));
    add(pair(left.last, r), a);
    add(pair(l, right.first), b);
    add(pair(left.hash, r), a);
    add(pair(l, right.hash), b);
    add(pair(l, r), pair(Math.min(left.length, 5), Math.min(right.length, 5)));
    add(left.kind.isWord() ? 0 : pair(l, b), right.kind.isWord() ? 0 : pair(r, a));
    // A mark between two words is cut on both sides or on neither.
    add(
        right.kind.isWord() ? pair(pair(b, l), r) : pair(pair(l, r), a),
        right.kind.isWord()
            ? Character.isDigit(right.first) ? 1 : 0
            : Character.isDigit(after.first) ? 1 : 0);
    return judge.answer(Question.TOKEN_END, hashes, count, left.end);
  }

  /** The log-odds, from its spelling alone, that a word is the last of its sentence. */
  float ending(Piece word) {
    int two = pair(word.last, word.last2);
    begin(200);
    add(word.kind.code, Math.min(word.length, 4));
    add(word.last, 0);
    add(two, 0);
    add(two, word.last3);
    add(word.hash, 0);
    add(word.last, coda(word.last2));
    add(open(word.last), coda(word.last2));
    add(rhyme(word.last), 0);
    return judge.answer(Question.LAST_WORD, hashes, count, word.end);
  }

  /** The log-odds that a sentence ends at a gap. */
  float sentenceEnd(Context c) {
    Piece word = c.word;
    Piece previous = c.previous;
    Piece next = c.next;
    int two = pair(word.last, word.last2);
    int ending = grade(word);
    int length = bucket(c.words);
    int ahead = pair(bucket(c.wordsAhead), c.stopAhead ? 1 : 0);
    begin(300);
    add(c.mark, 0);
    add(c.mark, ending);
    add(ending, 0);
    add(word.hash, 0);
    add(word.last, 0);
    add(two, 0);
    add(two, word.last3);
    add(pair(two, word.last3), word.last4);
    add(word.last, coda(word.last2));
    add(word.first, word.last);
    add(previous.hash, 0);
    add(previous.last, ending);
    add(previous.last, word.last);
    add(previous.last, word.hash);
    add(grade(previous), ending);
    add(next.hash, 0);
    add(next.first, 0);
    add(next.first, next.second);
    add(next.last, 0);
    add(next.last, next.last2);
    add(next.first, word.last);
    add(next.hash, word.last);
    add(grade(next), ending);
    add(shape(next), word.kind.code);
    add(c.afterNext.hash, 0);
    add(next.last, c.afterNext.last);
    add(length, 0);
    add(length, ending);
    add(length, word.last);
    add(ahead, 0);
    add(ahead, ending);
    add(pair(ahead, length), ending / 3);
    add(c.opening.hash, ending / 3);
    add(c.opening.last, ending / 3);
    add(pair(c.lowestGrade, Math.min(c.words, 4)), ending / 2);
    add(pair(c.closing.last, c.closing.last2), ending / 3);
    add(pair(c.closing.last, c.stopAhead ? 1 : 0), bucket(c.wordsAhead));
    return judge.answer(Question.SENTENCE_END, hashes, count, c.offset);
  }

  /** A word's {@link Piece#ending} in steps: particles come low, nouns next, final endings high. */
  static int grade(Piece piece) {
    return piece.kind.isWord() ? (int) Math.max(0, Math.min(13, piece.ending + 10)) : 15;
  }

  private static int bucket(int n) {
    return n < 6 ? n : n < 8 ? 6 : n < 11 ? 7 : n < 16 ? 8 : n < 24 ? 9 : 10;
  }

  /** A word's script, or the mark itself. */
  private static int shape(Piece piece) {
    return piece.kind.isWord() || piece.kind == Kind.JAMO ? piece.kind.code : piece.hash;
  }

  private static int coarse(Piece piece) {
    return piece.kind.isWord() ? 0 : piece.kind.code;
  }

  private static int coda(int c) {
    return Kind.isSyllable(c) ? (c - '가') % 28 : c == 0 ? 28 : 29;
  }

  /** A syllable without its coda, which chat plays with: 네 for 넼, 요 for 용. */
  private static int open(int c) {
    return Kind.isSyllable(c) ? c - coda(c) : 0;
  }

  private static int rhyme(int c) {
    return Kind.isSyllable(c) ? (c - '가') % (21 * 28) : -1;
  }

  private static int pair(int a, int b) {
    return Integer.rotateLeft(a * 0x2C1B3C6D, 15) + b;
  }

  private void begin(int firstTemplate) {
    count = 0;
    template = firstTemplate;
  }

  private void add(int a, int b) {
    hashes[count++] = pair(pair(template++, a) * 0x85EBCA6B, b) * 0x9E3779B1;
  }
}
