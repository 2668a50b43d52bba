package org.jamoparser.core.morph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jamoparser.core.hangul.Hangul;
import org.jamoparser.core.hangul.Normalisation;

/** Turns a word's morphemes into one {@link SyllableLabel} for each of its characters. */
public final class SyllableAligner {
  /** The most characters of the morphemes that one character of the word can stand for. */
  private static final int WIDEST = 5;

  /** How far the morphemes may run ahead of the word or fall behind it. */
  private static final int DRIFT = 16;

  /** The cost of a stem with no syllable of its own: more than any change, so 와 in 들어와 is 오. */
  private static final int FUSED_STEM = 5;

  private static final int IMPOSSIBLE = Integer.MAX_VALUE / 2;

  private SyllableAligner() {}

  /**
   * A label for each code point of the composed form; empty if the two are too unlike.
   *
   * @param sejong whether the tags are Sejong's, which tell what can fuse with the syllable before
   *     it
   */
  public static List<SyllableLabel> align(String form, List<Morph> morphemes, boolean sejong) {
    int[] word = Normalisation.compose(form).codePoints().toArray();
    int[] target = morphemes.stream().flatMapToInt(morph -> morph.form().codePoints()).toArray();
    if (target.length == 0 || Math.abs(target.length - word.length) > DRIFT) {
      return List.of();
    }
    int[] owner = new int[target.length];
    int[] fusing = new int[target.length];
    for (int m = 0, at = 0; m < morphemes.size(); m++) {
      String text = morphemes.get(m).form();
      int end = at + text.codePointCount(0, text.length());
      Arrays.fill(owner, at, end, m);
      String tag = morphemes.get(m).tag();
      if (sejong
          && !Sejong.isEnding(tag)
          && !Sejong.isParticle(tag)
          && !tag.equals(Sejong.COPULA)) {
        Arrays.fill(fusing, at, end, FUSED_STEM);
      }
      at = end;
    }
    boolean same = Arrays.equals(word, target);
    int[][] widths = same ? new int[0][] : cheapestWidths(word, target, fusing);
    List<SyllableLabel> labels = new ArrayList<>();
    for (int i = 0, at = 0; i < word.length; i++) {
      int width = same ? 1 : widths[i][at - i + DRIFT];
      if (width < 0) {
        return List.of();
      }
      labels.add(label(word[i], target, owner, morphemes, at, at + width));
      at += width;
    }
    return List.copyOf(labels);
  }

  /** [i][at - i + DRIFT]: how many target characters from {@code at} on character i should take. */
  private static int[][] cheapestWidths(int[] word, int[] target, int[] fusing) {
    int[][] widths = new int[word.length][2 * DRIFT + 1];
    int[] later = new int[2 * DRIFT + 1];
    Arrays.fill(later, IMPOSSIBLE);
    later[target.length - word.length + DRIFT] = 0;
    for (int i = word.length - 1; i >= 0; i--) {
      int[] costs = new int[later.length];
      Arrays.fill(costs, IMPOSSIBLE);
      Arrays.fill(widths[i], -1);
      for (int band = 0; band < costs.length; band++) {
        int at = i + band - DRIFT;
        // Widest first, so that on a tie an ending stays with the syllable that it fused with.
        for (int width = WIDEST; at >= 0 && width >= (at == 0 ? 1 : 0); width--) {
          int next = band + width - 1;
          if (at + width <= target.length && next >= 0 && next < later.length) {
            int cost = later[next] + (width == 0 ? 5 : change(word[i], target[at]));
            for (int extra = at + 1; extra < at + width; extra++) {
              cost += fusing[extra];
            }
            if (cost < costs[band]) {
              costs[band] = cost;
              widths[i][band] = width;
            }
          }
        }
      }
      later = costs;
    }
    return widths;
  }

  private static int change(int source, int target) {
    if (source == target) {
      return 0;
    }
    if (!SyllableLabel.sharesInitial(source, target)) {
      return 4;
    }
    return Hangul.vowel(source) == Hangul.vowel(target) ? 1 : 2;
  }

  private static SyllableLabel label(
      int source, int[] target, int[] owner, List<Morph> morphemes, int from, int to) {
    if (from == to) {
      return SyllableLabel.of(
          source, "", true, List.of(new Morph("", morphemes.get(owner[from - 1]).tag())));
    }
    List<Morph> pieces = new ArrayList<>();
    int start = from + 1;
    for (int end = start; end <= to; end++) {
      if (end == to || owner[end] != owner[end - 1]) {
        pieces.add(
            new Morph(new String(target, start, end - start), morphemes.get(owner[end - 1]).tag()));
        start = end;
      }
    }
    boolean continues = from > 0 && owner[from] == owner[from - 1];
    return SyllableLabel.of(source, Character.toString(target[from]), continues, pieces);
  }

  /** The same morphemes, each placed among the code points of the composed form. */
  public static List<Morph> place(String form, List<Morph> morphemes) {
    int[] word = Normalisation.compose(form).codePoints().toArray();
    List<SyllableLabel> labels = align(form, morphemes, true);
    if (labels.isEmpty()) {
      return morphemes.stream().map(morph -> morph.at(0, word.length)).toList();
    }
    return spell(word, labels);
  }

  /** The placed morphemes that a label for each code point stands for. */
  public static List<Morph> spell(int[] word, List<SyllableLabel> labels) {
    Speller speller = new Speller(0);
    for (int i = 0; i < word.length; i++) {
      speller.add(word[i], labels.get(i));
    }
    return speller.finish();
  }
}
