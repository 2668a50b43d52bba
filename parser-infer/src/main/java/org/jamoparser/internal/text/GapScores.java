package org.jamoparser.internal.text;

import static org.jamoparser.internal.text.GapNetwork.END;
import static org.jamoparser.internal.text.GapNetwork.OUTPUTS;
import static org.jamoparser.internal.text.GapNetwork.SPACE;

import java.util.Arrays;

/**
 * The network's view of the gaps in a window that slides along one line. It never looks past a line
 * break, which might mean waiting for a typist.
 */
final class GapScores {
  /** The log-odds of a gap that the network does not see, such as one inside a long number. */
  static final float UNSEEN = -20;

  // A window ends at its line's end, at a stop after the fewest words, or after the most.
  private static final int FEWEST_WORDS = 24;
  private static final int MOST_WORDS = 60;
  private static final int MOST_UNITS = 4000;

  /** The characters beyond each end of a window that are read as its context. */
  private static final int CONTEXT = 7;

  private final GapNetwork network;
  private final Input input;
  private final GapNetwork.Scratch scratch = new GapNetwork.Scratch();
  private final UnspacedText unspaced = new UnspacedText();
  private final SpacingHabit habit = new SpacingHabit();

  /** The window with its context. It starts at position {@link #base}. */
  private char[] text = new char[64];

  private int length;
  private long base;

  /** The position at which the window itself ends. */
  private long covered = -1;

  // By the offset in the text at which a character ends.
  private float[] ends = {};
  private boolean[] missing = {};

  GapScores(GapNetwork network, Input input) {
    this.network = network;
    this.input = input;
  }

  /** Scores the run that the input has just read, unless the window already holds it. */
  void cover(long runStart) {
    if (input.position() <= covered) {
      return;
    }
    keepContext(runStart);
    int from = length;
    for (long at = runStart; at < input.position(); at++) {
      append(input.charAt(at));
    }
    readAhead();
    judge(from, (int) (covered - base));
  }

  /** Whether a space is missing at a position in the covered run. */
  boolean lacksSpace(long position) {
    return missing[(int) (position - base)];
  }

  /** The log-odds that a sentence ends at a position in the covered run. */
  float end(long position) {
    return ends[(int) (position - base)];
  }

  /** One output for each offset of a short text at which a character ends. */
  float[] scoreApart(String other, int output) {
    unspaced.load(other.toCharArray(), other.length());
    float[] scores = network.score(unspaced, scratch);
    float[] byOffset = new float[other.length() + 1];
    Arrays.fill(byOffset, UNSEEN);
    for (int gap = 0; gap < unspaced.count(); gap++) {
      byOffset[unspaced.end(gap)] = scores[OUTPUTS * gap + output];
    }
    return byOffset;
  }

  /** Starts the text anew with what precedes the run on its line. */
  private void keepContext(long runStart) {
    int to = runStart - base <= length ? (int) (runStart - base) : 0;
    int from = to;
    for (int seen = 0; from > 0 && seen < CONTEXT; ) {
      seen += startsCharacter(text[--from]) ? 1 : 0;
    }
    length = to - from;
    System.arraycopy(text, from, text, 0, length);
    base = runStart - length;
  }

  private void readAhead() {
    int ahead = 0;
    int words = 0;
    for (int c = onLine(ahead); c >= 0; c = onLine(++ahead)) {
      char last = text[length - 1];
      if (Spaces.separates(c) && !Spaces.separates(last)) {
        words++;
        if (words == MOST_WORDS || (words >= FEWEST_WORDS && Kind.of(last) == Kind.STOP)) {
          break;
        }
      }
      append((char) c);
    }
    covered = base + length;
    for (int seen = 0; seen <= CONTEXT && onLine(ahead) >= 0; ahead++) {
      append((char) onLine(ahead));
      seen += startsCharacter(text[length - 1]) ? 1 : 0;
    }
  }

  /** A unit that the input has yet to read; -1 beyond its line, or too far ahead. */
  private int onLine(int ahead) {
    int c = ahead < MOST_UNITS ? input.peek(ahead) : -1;
    return Spaces.endsLine(c) || Spaces.endsParagraph(c) ? -1 : c;
  }

  /** Counts decomposed text as it does composed. */
  private static boolean startsCharacter(char c) {
    return !Spaces.separates(c)
        && (c < 0x1160 || c > 0x11FF)
        && Character.getType(c) != Character.NON_SPACING_MARK;
  }

  private void append(char c) {
    if (length == text.length) {
      text = Arrays.copyOf(text, 2 * length);
    }
    text[length++] = c;
  }

  /** Scores the text, and finds the spaces that are missing between two of its offsets. */
  private void judge(int from, int to) {
    unspaced.load(text, length);
    float[] scores = network.score(unspaced, scratch);
    if (ends.length <= length) {
      ends = new float[text.length + 1];
      missing = new boolean[ends.length];
    }
    Arrays.fill(ends, 0, length + 1, UNSEEN);
    Arrays.fill(missing, 0, length + 1, false);
    habit.reset();
    for (int gap = 0; gap < unspaced.count(); gap++) {
      int end = unspaced.end(gap);
      ends[end] = scores[OUTPUTS * gap + END];
      if (end > from && end < to && gap + 1 < unspaced.count()) {
        if (unspaced.isSpaced(gap)) {
          habit.seeSpace();
        } else {
          habit.seeNoSpace(scores[OUTPUTS * gap + SPACE]);
        }
      }
    }
    for (int gap = 0; gap < unspaced.count(); gap++) {
      if (!unspaced.isSpaced(gap) && habit.isMissing(scores[OUTPUTS * gap + SPACE])) {
        missing[unspaced.end(gap)] = true;
      }
    }
  }
}
