package org.jamoparser;

import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.text.TextSentence;
import org.jspecify.annotations.Nullable;

/**
 * A sentence that is read and not yet parsed. {@link Sentence} describes its number, file and line.
 *
 * @param treebank what a treebank holds for it; offsets then count from the sentence's own start
 */
record InputSentence(
    long number, String file, long line, TextSentence text, @Nullable TreebankSentence treebank) {

  /** Its share of a batch: its tokens, or more where its text or its other columns are long. */
  int weight() {
    int length = text.spaceBefore().length() + text.text().length() + text.spaceAfter().length();
    return Math.max(
        Math.max(text.size(), length / 16), treebank == null ? 0 : treebank.length() / 128);
  }
}
