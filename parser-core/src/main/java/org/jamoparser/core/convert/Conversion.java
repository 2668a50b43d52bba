package org.jamoparser.core.convert;

import java.util.Locale;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.morph.Sejong;
import org.jamoparser.core.treebank.TreebankSentence;

/** The ways to redraw a tree. Each keeps the tokens; docs/schemes.md describes them. */
public enum Conversion {
  /** From UD Korean-GSD to the guidelines of Universal Dependencies. It needs Sejong's tags. */
  GSD_TO_UD,
  /** From any tree to one whose heads all follow their dependents. */
  HEAD_FINAL;

  /** Takes a sentence that is a tree. */
  public TreebankSentence apply(TreebankSentence sentence) {
    Tree tree = new Tree(sentence);
    if (this == GSD_TO_UD) {
      WordClasses.assign(tree);
      FunctionWords.demote(tree);
      LastHeads.promote(tree);
      Labels.assign(tree);
      ForeignPhrases.flatten(tree);
      PunctuationHeads.assign(tree);
    } else {
      HeadFinal.redraw(tree);
    }
    return tree.sentence();
  }

  /**
   * The same for a sentence of a user's file, which is refused if it lacks the tags that the rules
   * read: the result would be nonsense.
   */
  public TreebankSentence apply(TreebankSentence sentence, String file) {
    if (this == GSD_TO_UD
        && sentence.words().stream()
            .noneMatch(word -> Sejong.TAGS.contains(word.xpos().split("\\+", 2)[0]))) {
      throw new JamoException(
          "%s:%d: %s needs Sejong's tags in XPOS, as in NNG+JKS, and this sentence has none"
              .formatted(file, sentence.line(), this));
    }
    return apply(sentence);
  }

  /** As a config and the command spell it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
