package org.jamoparser.core.scheme;

import java.util.List;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.UposClasses;

/** What decoding guarantees of a scheme's trees and tags, whatever the network prefers. */
public enum TreeRules {
  /** A tree, and tags that agree with the morphemes. */
  NONE,
  /** The same, with more of GSD's habits of tagging. */
  GSD,
  /** The guidelines of Universal Dependencies; see {@link Relation}. */
  UNIVERSAL,
  /** Every head follows its dependent. */
  HEAD_FINAL;

  /**
   * Far more than any score, and finite, so that some tree is still the best when none is legal.
   */
  private static final float PENALTY = 1000;

  private static final int AUX = UposClasses.bit("AUX");
  private static final int ENCLITIC = UposClasses.bits("ADP PART AUX");
  private static final int LEAF = ENCLITIC | UposClasses.bits("PUNCT");

  /** The set of UPOS tags that a word with these Sejong-tagged morphemes may have. */
  public int upos(List<Morph> word) {
    return switch (this) {
      case NONE, HEAD_FINAL -> UposClasses.of(word);
      case GSD -> UposClasses.inGsd(word);
      case UNIVERSAL -> UposClasses.byGuidelines(word) | (isNegation(word) ? AUX : 0);
    };
  }

  /** KLUE's morphemes have 못/MAG+하/XSV even for the auxiliary, so the spelling must tell. */
  private static boolean isNegation(List<Morph> word) {
    String first = word.isEmpty() ? "" : word.get(0).form();
    boolean adverb = first.equals("못") || first.equals("아니");
    return word.size() > 1 && (first.equals("않") || (adverb && word.get(1).form().equals("하")));
  }

  /**
   * Lowers the scores of a word's illegal heads.
   *
   * @param upos for each word, the set of tags that it may have; empty for any
   * @param row a score for each head, with the root's in the word's own place
   */
  public void penalise(int word, int[] upos, float[] row) {
    if (this == HEAD_FINAL) {
      for (int head = 0; head <= word; head++) {
        row[head] -= head == upos.length - 1 ? 0 : PENALTY;
      }
    } else if (this == UNIVERSAL) {
      int last = isOnly(ENCLITIC, upos[word]) ? word : upos.length;
      for (int head = 0; head < upos.length; head++) {
        row[head] -= head > last || isOnly(LEAF, upos[head]) ? PENALTY : 0;
      }
    }
  }

  private static boolean isOnly(int tags, int allowed) {
    return allowed != 0 && (allowed & ~tags) == 0;
  }
}
