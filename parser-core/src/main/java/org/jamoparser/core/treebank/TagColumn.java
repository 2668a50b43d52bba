package org.jamoparser.core.treebank;

/** The columns that a model may or may not predict, and that a treebank may or may not fill. */
public enum TagColumn {
  LEMMA,
  UPOS,
  XPOS;

  public String of(Word word) {
    return switch (this) {
      case LEMMA -> word.lemma();
      case UPOS -> word.upos();
      case XPOS -> word.xpos();
    };
  }
}
