package org.jamoparser.train;

import java.util.List;
import java.util.Set;
import org.jamoparser.core.eval.Metric;
import org.jamoparser.core.treebank.HeldOut;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.train.config.Column;

/**
 * What each epoch is scored on, and on how many threads.
 *
 * @param treebanks one for each scheme that has gold trees, the main one's first
 * @param morphemes the sources' dev sentences, whose morphemes are scored from their text
 */
record DevSets(
    List<Trees> treebanks, Metric metric, List<TreebankSentence> morphemes, int threads) {

  /**
   * One scheme's dev sentences.
   *
   * @param columns those that count
   * @param trained the sentences that it learns from, which would make it overconfident
   */
  record Trees(
      String scheme, List<TreebankSentence> sentences, Set<Column> columns, HeldOut trained) {}
}
