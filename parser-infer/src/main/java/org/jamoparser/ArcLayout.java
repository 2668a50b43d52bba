package org.jamoparser;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jamoparser.core.morph.MorphemeColumns;

/** Places a sentence's words in a row and its arcs on levels above them. Sizes are in pixels. */
final class ArcLayout {
  static final int FORM_SIZE = 18;
  static final int NOTE_SIZE = 12;
  static final int TAG_SIZE = 10;

  private static final int MARGIN = 20;
  private static final int WORD_GAP = 16;
  private static final int LABEL_GAP = 30;

  /** The middle of each word. */
  final int[] centres;

  /** For each word, the level of the arc that ends at it, from 1. The root's is the highest. */
  final int[] levels;

  final int highestLevel;
  final int width;

  ArcLayout(Sentence sentence) {
    int size = sentence.tokens().size();
    centres = new int[size];
    int edge = MARGIN;
    for (int i = 0; i < size; i++) {
      int half = wordWidth(sentence.token(i)) / 2;
      centres[i] = edge + half;
      if (i > 0) {
        int room = roomForLabels(sentence.token(i - 1), sentence.token(i));
        centres[i] = Math.max(centres[i], centres[i - 1] + room);
      }
      edge = centres[i] + half + WORD_GAP;
    }
    width = edge - WORD_GAP + MARGIN;
    levels = levels(sentence.analysis.heads());
    highestLevel = Arrays.stream(levels).max().orElseThrow();
  }

  private static int textWidth(String text, int fontSize) {
    return (int) Math.ceil(Glyphs.ems(text) * fontSize);
  }

  private static int wordWidth(Token token) {
    return IntStream.of(
            textWidth(token.form(), FORM_SIZE),
            textWidth(MorphemeColumns.lemma(token.morphs()), NOTE_SIZE),
            textWidth(MorphemeColumns.xpos(token.morphs()), TAG_SIZE),
            textWidth(token.upos().orElse(""), TAG_SIZE + 1), // It is bold.
            token.headId() == 0 ? textWidth(token.label(), NOTE_SIZE) : 0)
        .max()
        .orElseThrow();
  }

  /** A label stands over the gap beside its dependent, on the side of the head. */
  private static int roomForLabels(Token left, Token right) {
    int rightward = left.headId() > left.id() ? textWidth(left.label(), NOTE_SIZE) : 0;
    int leftward = right.headId() < right.id() ? textWidth(right.label(), NOTE_SIZE) : 0;
    return Math.max(rightward, leftward) + LABEL_GAP;
  }

  /** Takes the arcs shortest first, and puts each just above all that it overlaps. */
  private static int[] levels(int[] heads) {
    int size = heads.length;
    Integer[] order = new Integer[size];
    Arrays.setAll(order, i -> i);
    Arrays.sort(
        order, Comparator.comparingInt(i -> heads[i] == 0 ? size : Math.abs(heads[i] - 1 - i)));
    int[] levels = new int[size];
    int[] overGap = new int[size]; // The highest level between each word and the next.
    for (int i : order) {
      int head = heads[i] - 1;
      int from = head < 0 ? 0 : Math.min(i, head);
      int to = head < 0 ? size : Math.max(i, head);
      levels[i] = 1 + Arrays.stream(overGap, from, to).max().orElseThrow();
      Arrays.fill(overGap, from, to, levels[i]);
    }
    return levels;
  }
}
