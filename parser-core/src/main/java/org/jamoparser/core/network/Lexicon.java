package org.jamoparser.core.network;

import java.util.List;

/** What the network knows of its input. In each table of weights, row 0 is the unknown. */
public record Lexicon(
    Vocabulary letters, Vocabulary characters, Vocabulary words, List<VectorTable> vectors) {

  /** The width of all the pre-trained vectors side by side. */
  public int vectorWidth() {
    int width = 0;
    for (VectorTable table : vectors) {
      width += table.dimensions();
    }
    return width;
  }
}
