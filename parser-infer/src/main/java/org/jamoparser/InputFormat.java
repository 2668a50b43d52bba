package org.jamoparser;

/** How much of the splitting an input has done already. */
public enum InputFormat {
  /** Raw text. */
  TEXT,
  /** A raw text a line, such as a review or a message, with any number of sentences. */
  DOCUMENTS,
  /** A sentence a line. */
  LINES,
  /** A sentence a line, with its tokens split at spaces. */
  TOKENS,
  /** A token a line, up to any tab, and a blank line after each sentence. */
  VERTICAL,
  /** A treebank: CoNLL-U, CoNLL-X or KLUE-DP. */
  CONLLU
}
