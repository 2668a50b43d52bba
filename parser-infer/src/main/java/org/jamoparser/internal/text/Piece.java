package org.jamoparser.internal.text;

/** A stretch of text that is never cut: a word, a number, an address or a mark. Reused. */
final class Piece {
  /** Stands for a piece that is not there. Never changed. */
  static final Piece NOTHING = new Piece();

  // Where it is, as Input counts.
  long start;
  long end;
  long spaceEnd;
  long dropped;

  long paragraph;

  // The width of its line up to its end: in graphemes, and in columns, where Hangul counts double.
  int grapheme;
  int column;

  /** Whether it is a stop, or a closing mark after one. */
  boolean stopped;

  /** Whether the line break after it has been judged. */
  boolean settled;

  /** A word has the kind of its last letter or digit. */
  Kind kind = Kind.SYMBOL;

  Gap before = Gap.END;
  Gap gap = Gap.END;

  /** Whether a token must end here. */
  boolean parted;

  /** Whether its gap is a space that the writer left out. */
  boolean lacksSpace;

  /** Whether it is the first part of a word that a line break cuts in two. */
  boolean broken;

  /** The network's log-odds that a sentence ends after it. */
  float endOdds = GapScores.UNSEEN;

  // Its keys: how many, the first two, the last four from the end, and a hash of all.
  int length;
  int first;
  int second;
  int last;
  int last2;
  int last3;
  int last4;
  int hash;

  /** The number of dots in a piece of digits and dots alone; otherwise -1. */
  int dots = -1;

  /** For a word, the log-odds from its own spelling that it is the last of a sentence. */
  float ending;

  /** How much its spelling adds to the log-odds that its sentence has no final stop. */
  float casual;

  /** The log-odds from its spelling that it is the first word of a sentence. */
  float opening;

  /** The log-odds from its spelling that it is a bare noun. */
  float noun;

  // What the walk over the sentence finds.
  boolean ordinalDot;
  boolean endsToken;
  float score;

  void describe(Graphemes graphemes, int from, int to) {
    length = to - from;
    first = graphemes.key(from);
    second = length > 1 ? graphemes.key(from + 1) : 0;
    last = graphemes.key(to - 1);
    last2 = length > 1 ? graphemes.key(to - 2) : 0;
    last3 = length > 2 ? graphemes.key(to - 3) : 0;
    last4 = length > 3 ? graphemes.key(to - 4) : 0;
    int lastLetter = to - 1;
    while (lastLetter > from && !graphemes.kind(lastLetter).isWord()) {
      lastLetter--;
    }
    kind = graphemes.kind(lastLetter);
    hash = 0;
    dots = kind == Kind.DIGIT ? 0 : -1;
    grapheme += length;
    for (int at = from; at < to; at++) {
      int key = graphemes.key(at);
      hash = extend(hash, key);
      column += key >= 0x1100 ? 2 : 1;
      if (dots >= 0 && !Ascii.isDigit(key)) {
        dots = key == '.' ? dots + 1 : -1;
      }
    }
    ordinalDot = false;
    settled = false;
    lacksSpace = false;
    broken = false;
  }

  boolean is(char mark) {
    return length == 1 && first == mark;
  }

  /** Whether the next piece follows at once, as the text was typed. */
  boolean touchesNext() {
    return (gap == Gap.NONE && !broken) || lacksSpace;
  }

  boolean isStop() {
    return kind == Kind.STOP && !ordinalDot;
  }

  /** The hash that a piece spelt so would have. */
  static int hash(String word) {
    return word.chars().reduce(0, Piece::extend);
  }

  static int extend(int hash, int key) {
    return hash * 0x01000193 + key;
  }
}
