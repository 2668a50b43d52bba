package org.jamoparser.internal.text;

/** Answers what the rules leave open: a model in use, and the treebank while one is learned. */
public interface BoundaryScorer {
  /** What is asked about a place in the text. */
  enum Question {
    /** Does a token end here, though no space follows? */
    TOKEN_END,
    /** Going by its spelling alone, is the word that ends here the last of its sentence? */
    LAST_WORD,
    /** Likewise, is it the first? */
    FIRST_WORD,
    /** Likewise, is it in a sentence that has no final stop, such as a query or a message? */
    CASUAL_WORD,
    /** Likewise, is it a bare noun, with no particle or ending? */
    NOUN,
    /** Does a sentence end here, though no plain stop says so? */
    SENTENCE_END
  }

  /**
   * Gives the log-odds of yes.
   *
   * @param features hashes, of which the first {@code count} hold; the array is reused
   * @param prior the log-odds before these features are seen
   * @param offset the place, in UTF-16 units of the input
   */
  float answer(Question question, int[] features, int count, float prior, long offset);
}
