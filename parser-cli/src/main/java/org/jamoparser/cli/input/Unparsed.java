package org.jamoparser.cli.input;

import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.pipeline.Batching;
import org.jamoparser.internal.text.TextSentence;
import org.jspecify.annotations.Nullable;

/**
 * A sentence on its way to the engine.
 *
 * @param number from 1, across all the inputs of a run
 * @param file its file if the run has several, otherwise empty
 * @param line its line, or 0 in raw text, where offsets say more
 * @param original what a treebank holds for it; the offsets of {@code text} then mean nothing
 */
public record Unparsed(
    long number, String file, long line, TextSentence text, @Nullable TreebankSentence original) {

  /** Its share of a batch. A treebank's other columns and comments count, as they are held too. */
  public int weight() {
    return Math.max(Batching.weight(text), original == null ? 0 : original.length() / 128);
  }
}
