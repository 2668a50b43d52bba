package org.jamoparser.train;

import java.util.List;
import java.util.Set;
import org.jamoparser.core.eval.Metric;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.train.config.Column;

/**
 * What each epoch is scored on.
 *
 * @param columns those of the treebank that count
 * @param morphemes the sources' dev sentences, whose morphemes are scored from their text
 */
record DevSets(
    List<TreebankSentence> treebank,
    Set<Column> columns,
    Metric metric,
    List<TreebankSentence> morphemes) {}
