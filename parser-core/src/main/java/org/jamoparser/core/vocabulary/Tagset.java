package org.jamoparser.core.vocabulary;

/**
 * What one treebank's output layers choose from. An empty vocabulary leaves its layer out.
 *
 * @param rootLabel the label that the root, and only the root, has; or {@link Vocabulary#ABSENT}
 * @param syllables each a {@link org.jamoparser.core.morph.SyllableLabel}
 */
public record Tagset(Vocabulary labels, int rootLabel, Vocabulary upos, Vocabulary syllables) {
  public boolean allows(int label, boolean onRoot) {
    return rootLabel == Vocabulary.ABSENT || (label == rootLabel) == onRoot;
  }
}
