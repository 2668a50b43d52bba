package org.jamoparser.train.segment;

import java.util.BitSet;
import org.jamoparser.train.config.SegmenterConfig.Style;

/**
 * A few sentences in a row, with a space after each. The sets hold offsets into the text.
 *
 * @param ends where sentences end
 * @param unknownEnds where one may or may not
 * @param unknownSpaces where the source's spacing is too careless to learn from
 * @param tight the spaces after marks that the writer does not type
 */
record Passage(
    StringBuilder text,
    Style style,
    BitSet ends,
    BitSet unknownEnds,
    BitSet unknownSpaces,
    BitSet tight) {

  Passage(Style style) {
    this(new StringBuilder(), style, new BitSet(), new BitSet(), new BitSet(), new BitSet());
  }
}
