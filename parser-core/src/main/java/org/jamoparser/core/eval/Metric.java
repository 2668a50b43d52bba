package org.jamoparser.core.eval;

import java.util.regex.Pattern;
import org.jamoparser.core.treebank.Word;

/** Which words count, and when two labels are the same. */
public enum Metric {
  /** The CoNLL 2018 shared task's: every word counts, and label subtypes are dropped. */
  UD,
  /** The CoNLL-X shared task's: punctuation is skipped, and whole labels are compared. */
  CONLLX;

  private static final Pattern PUNCTUATION = Pattern.compile("\\p{P}+");

  boolean scores(Word word) {
    return this == UD || !PUNCTUATION.matcher(word.form()).matches();
  }

  String label(Word word) {
    int colon = this == UD ? word.label().indexOf(':') : -1;
    return colon < 0 ? word.label() : word.label().substring(0, colon);
  }
}
