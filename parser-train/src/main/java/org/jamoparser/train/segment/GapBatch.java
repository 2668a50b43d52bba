package org.jamoparser.train.segment;

import static org.jamoparser.internal.text.GapNetwork.END;
import static org.jamoparser.internal.text.GapNetwork.OUTPUTS;
import static org.jamoparser.internal.text.GapNetwork.SPACE;
import static org.jamoparser.internal.text.UnspacedText.FEATURES;

import java.util.Arrays;
import java.util.Random;
import org.jamoparser.internal.text.NgramIndex;
import org.jamoparser.internal.text.UnspacedText;
import org.jamoparser.train.config.SegmenterConfig.Style;

/** Passages with spaces left out, end to end with empty rows between them, and their answers. */
final class GapBatch {
  /** What a source says about one output at one gap. */
  enum Answer {
    UNKNOWN,
    YES,
    NO,
    /** No, by a writer who may have left the space or the stop out. */
    PERHAPS_NOT
  }

  // The shares of passages that lose all their spaces, and some; the rest lose next to none.
  private static final float UNSPACED = 0.45f;
  private static final float CARELESS = 0.3f;
  private static final float SLIPS = 0.03f;

  /** The share of passages that start and end anywhere, as wrapped lines do. */
  private static final float CLIPPED = 0.15f;

  /** The chance that a character's longer n-grams are hidden, as those of a new word would be. */
  private static final float DROPOUT = 0.1f;

  /** The first of a character's features that spans its neighbours. */
  private static final int FIRST_NGRAM = 3;

  private final NgramIndex index;
  private final int margin;
  private final Random random;
  private final UnspacedText unspaced = new UnspacedText();

  int size;

  /** [size][FEATURES]: the rows of the table to sum. */
  int[] rows = {};

  /** [size][OUTPUTS], for the gap after each character. */
  Answer[] answers = {};

  /**
   * [size]: the log of the share of spaces that were left out. It is added to the output, which so
   * learns whether a space belongs, not whether one is missing.
   */
  float[] logOmitted = {};

  /** {@code margin} empty rows lie before and after each passage. */
  GapBatch(NgramIndex index, int margin, Random random) {
    this.index = index;
    this.margin = margin;
    this.random = random;
    clear();
  }

  void clear() {
    size = 0;
    extend(margin);
  }

  void add(Passage passage) {
    int length = passage.text().length();
    boolean clipped = random.nextFloat() < CLIPPED;
    int from = clipped ? random.nextInt(length / 3 + 1) : 0;
    int to = clipped ? length - random.nextInt(length / 3 + 1) : length;
    unspaced.load(passage.text().substring(from, to).toCharArray(), to - from);
    int first = size;
    extend(unspaced.count() + margin);
    float omitted = drawOmitted();
    Arrays.fill(logOmitted, first, size, (float) StrictMath.log(omitted));
    for (int gap = 0; gap + 1 < unspaced.count(); gap++) {
      int offset = from + unspaced.end(gap);
      boolean space = unspaced.isSpaced(gap);
      if (space && (passage.tight().get(offset) || random.nextFloat() < omitted)) {
        unspaced.removeSpace(gap);
      }
      Answer no = passage.style() == Style.CASUAL ? Answer.PERHAPS_NOT : Answer.NO;
      if (!unspaced.isSpaced(gap) && !passage.unknownSpaces().get(offset)) {
        answers[OUTPUTS * (first + gap) + SPACE] = space ? Answer.YES : no;
      }
      if ((space || unspaced.isFinalMark(gap)) && !passage.unknownEnds().get(offset)) {
        answers[OUTPUTS * (first + gap) + END] = passage.ends().get(offset) ? Answer.YES : no;
      }
    }
    for (int character = 0; character < unspaced.count(); character++) {
      int at = FEATURES * (first + character);
      unspaced.describe(character, rows, at);
      for (int feature = 0; feature < FEATURES; feature++) {
        boolean hidden = feature >= FIRST_NGRAM && random.nextFloat() < DROPOUT;
        rows[at + feature] = hidden ? index.rows() : index.row(rows[at + feature]);
      }
    }
  }

  private float drawOmitted() {
    float draw = random.nextFloat();
    return draw < UNSPACED ? 1 : draw < UNSPACED + CARELESS ? random.nextFloat(0.15f, 0.8f) : SLIPS;
  }

  /** Adds empty rows. */
  private void extend(int count) {
    int from = size;
    size += count;
    if (logOmitted.length < size) {
      rows = Arrays.copyOf(rows, 2 * size * FEATURES);
      answers = Arrays.copyOf(answers, 2 * size * OUTPUTS);
      logOmitted = Arrays.copyOf(logOmitted, 2 * size);
    }
    Arrays.fill(rows, from * FEATURES, size * FEATURES, index.rows());
    Arrays.fill(answers, from * OUTPUTS, size * OUTPUTS, Answer.UNKNOWN);
  }
}
