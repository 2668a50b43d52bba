package org.jamoparser.core.eval;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.eval.Layout.Placed;
import org.jamoparser.core.treebank.TextMismatch;

/** Pairs the words of two tokenisations of one text. */
final class Alignment {
  static final int UNPAIRED = -2;

  private final Layout gold;
  private final Layout system;
  private final int[] goldOf;

  /** The characters that lie in a multiword range on either side. */
  private final BitSet inRange = new BitSet();

  private Alignment(Layout gold, Layout system) {
    this.gold = gold;
    this.system = system;
    goldOf = new int[system.words.size()];
    Arrays.fill(goldOf, UNPAIRED);
    for (Layout side : List.of(gold, system)) {
      side.words.stream().filter(Placed::shared).forEach(w -> inRange.set(w.start(), w.end()));
    }
  }

  /** Returns, for each system word, the index of its gold word or {@link #UNPAIRED}. */
  static int[] of(Layout gold, Layout system) {
    int offset = Arrays.mismatch(chars(gold), chars(system));
    if (offset >= 0) {
      throw new JamoException(
          "the texts differ: gold "
              + quote(gold, offset)
              + ", the system "
              + quote(system, offset)
              + TextMismatch.normalisationHint(gold.text, system.text, offset));
    }
    return new Alignment(gold, system).pair();
  }

  private static char[] chars(Layout side) {
    return side.text.toString().toCharArray();
  }

  private static String quote(Layout side, int offset) {
    if (offset == side.text.length()) {
      return "has no more text";
    }
    return "goes on '%s' in the sentence at line %d"
        .formatted(
            TextMismatch.excerpt(side.text, offset),
            side.sentences.get(side.sentenceAt(offset)).line());
  }

  /** Cuts the text wherever both sides end a token, and pairs words within each piece. */
  private int[] pair() {
    int g = 0;
    int s = 0;
    while (g < gold.words.size() && s < system.words.size()) {
      int firstGold = g;
      int firstSystem = s;
      int goldEnd = gold.words.get(g++).end();
      int systemEnd = system.words.get(s++).end();
      while (goldEnd != systemEnd) {
        if (goldEnd < systemEnd) {
          goldEnd = gold.words.get(g++).end();
        } else {
          systemEnd = system.words.get(s++).end();
        }
      }
      g = endOfToken(gold, g);
      s = endOfToken(system, s);
      if (g - firstGold == 1 && s - firstSystem == 1) {
        goldOf[firstSystem] = firstGold;
      } else {
        pairByForm(withinRanges(gold, firstGold, g), withinRanges(system, firstSystem, s));
      }
    }
    return goldOf;
  }

  private static int endOfToken(Layout side, int next) {
    int end = side.words.get(next - 1).end();
    while (next < side.words.size() && side.words.get(next).end() == end) {
      next++;
    }
    return next;
  }

  private List<Integer> withinRanges(Layout side, int from, int to) {
    List<Integer> found = new ArrayList<>();
    for (int i = from; i < to; i++) {
      Placed word = side.words.get(i);
      if (inRange.nextClearBit(word.start()) >= word.end()) {
        found.add(i);
      }
    }
    return found;
  }

  /** The words of a range have no spans of their own: a longest common subsequence pairs them. */
  private void pairByForm(List<Integer> golds, List<Integer> systems) {
    int[][] longest = new int[golds.size() + 1][systems.size() + 1]; // Of the two suffixes.
    for (int g = golds.size() - 1; g >= 0; g--) {
      for (int s = systems.size() - 1; s >= 0; s--) {
        longest[g][s] =
            sameForm(golds.get(g), systems.get(s))
                ? longest[g + 1][s + 1] + 1
                : Math.max(longest[g + 1][s], longest[g][s + 1]);
      }
    }
    for (int g = 0, s = 0; longest[g][s] > 0; ) {
      if (sameForm(golds.get(g), systems.get(s))) {
        goldOf[systems.get(s++)] = golds.get(g++);
      } else if (longest[g + 1][s] >= longest[g][s + 1]) {
        g++;
      } else {
        s++;
      }
    }
  }

  private boolean sameForm(int g, int s) {
    return gold.words.get(g).word().form().equalsIgnoreCase(system.words.get(s).word().form());
  }
}
