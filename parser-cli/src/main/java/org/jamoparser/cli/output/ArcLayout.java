package org.jamoparser.cli.output;

import java.util.Arrays;
import java.util.Comparator;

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

  ArcLayout(Parsed sentence) {
    int size = sentence.size();
    centres = new int[size];
    int edge = MARGIN;
    for (int i = 0; i < size; i++) {
      int half = wordWidth(sentence, i) / 2;
      centres[i] = edge + half;
      if (i > 0) {
        centres[i] = Math.max(centres[i], centres[i - 1] + roomForLabels(sentence, i));
      }
      edge = centres[i] + half + WORD_GAP;
    }
    width = edge - WORD_GAP + MARGIN;
    levels = levels(sentence);
    highestLevel = Arrays.stream(levels).max().orElseThrow();
  }

  /** An estimate: a syllable is as wide as the font's size, and a Latin letter 62% of it. */
  static int textWidth(String text, int fontSize) {
    int columns = Glyphs.columns(text);
    int wide = Math.max(0, columns - text.length());
    return (100 * wide + 62 * (columns - 2 * wide)) * fontSize / 100;
  }

  private static int wordWidth(Parsed sentence, int i) {
    int notes =
        Math.max(textWidth(sentence.lemma(i), NOTE_SIZE), textWidth(sentence.upos(i), TAG_SIZE));
    return Math.max(
        Math.max(textWidth(sentence.forms().get(i), FORM_SIZE), notes),
        textWidth(sentence.xpos(i), TAG_SIZE + 1));
  }

  /** A label stands over the gap beside its dependent, on the side of the head. */
  private static int roomForLabels(Parsed sentence, int right) {
    int rightward = sentence.head(right - 1) > right ? labelWidth(sentence, right - 1) : 0;
    int leftward = sentence.head(right) <= right ? labelWidth(sentence, right) : 0;
    return Math.max(rightward, leftward) + LABEL_GAP;
  }

  private static int labelWidth(Parsed sentence, int i) {
    return textWidth(sentence.label(i), NOTE_SIZE);
  }

  /** Takes the arcs shortest first, and puts each just above all that it overlaps. */
  private static int[] levels(Parsed sentence) {
    int size = sentence.size();
    Integer[] order = new Integer[size];
    Arrays.setAll(order, i -> i);
    Arrays.sort(
        order,
        Comparator.comparingInt(
            i -> sentence.head(i) == 0 ? size : Math.abs(sentence.head(i) - 1 - i)));
    int[] levels = new int[size];
    int[] overGap = new int[size]; // The highest level between each word and the next.
    for (int i : order) {
      int head = sentence.head(i) - 1;
      int from = head < 0 ? 0 : Math.min(i, head);
      int to = head < 0 ? size : Math.max(i, head);
      levels[i] = 1 + Arrays.stream(overGap, from, to).max().orElseThrow();
      Arrays.fill(overGap, from, to, levels[i]);
    }
    return levels;
  }
}
