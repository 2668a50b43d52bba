package org.jamoparser.internal.pipeline;

import org.jamoparser.internal.text.TextSentence;

/** How much text to analyse at once. */
public final class Batching {
  /** The total {@link #weight} from which a larger batch is no faster. */
  public static final int FULL = 1000;

  private Batching() {}

  /** A sentence's share of a batch: its tokens, or more where they or its gaps are very long. */
  public static int weight(TextSentence sentence) {
    int length =
        sentence.spaceBefore().length() + sentence.text().length() + sentence.spaceAfter().length();
    return Math.max(sentence.size(), length / 16);
  }
}
