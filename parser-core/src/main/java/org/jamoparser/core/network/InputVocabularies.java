package org.jamoparser.core.network;

import java.util.List;
import org.jamoparser.core.morph.MorphemeLexicon;
import org.jamoparser.core.vocabulary.Vocabulary;

/** What the network knows of its input. In each table of weights, row 0 is the unknown. */
public record InputVocabularies(
    Vocabulary letters,
    Vocabulary characters,
    Vocabulary words,
    List<VectorTable> vectors,
    MorphemeLexicon morphemes) {
  public InputVocabularies(
      Vocabulary letters, Vocabulary characters, Vocabulary words, List<VectorTable> vectors) {
    this(letters, characters, words, vectors, MorphemeLexicon.EMPTY);
  }

  /** The width of all the pre-trained vectors side by side. */
  public int vectorWidth() {
    int width = 0;
    for (VectorTable table : vectors) {
      width += table.dimensions();
    }
    return width;
  }
}
