package org.jamoparser.core.convert;

import java.util.Locale;
import org.jamoparser.core.morph.Sejong;
import org.jamoparser.core.treebank.TreebankSentence;

/** The ways to redraw a tree. Each keeps the tokens; docs/schemes.md describes them. */
public enum Conversion {
  /** From UD Korean-GSD to the guidelines of Universal Dependencies. It needs Sejong's tags. */
  GSD_TO_UD,
  /** From any tree to one whose heads all follow their dependents. */
  HEAD_FINAL;

  /** Whether it has the tags that the rules read. Without them the result would be nonsense. */
  public boolean accepts(TreebankSentence sentence) {
    return this == HEAD_FINAL
        || sentence.words().stream()
            .anyMatch(word -> Sejong.TAGS.contains(word.xpos().split("\\+", 2)[0]));
  }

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

  /** As a config and the command spell it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
