package org.jamoparser.train.data;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jamoparser.core.morph.WordView;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.jamoparser.train.config.Column;

/**
 * A sentence with its answers, as ids of a tagset; {@link Vocabulary#ABSENT} where there is none.
 * The arrays of a column that it does not teach are empty.
 *
 * @param heads one-based, 0 for the root
 * @param syllables for each character of each word's {@link WordView}
 */
public record Example(List<String> forms, int[] heads, int[] labels, int[] upos, int[] syllables) {
  static final int[] UNTAUGHT = {};

  Set<Column> columns() {
    Set<Column> columns = EnumSet.allOf(Column.class);
    columns.removeIf(
        column ->
            0
                == (switch (column) {
                      case TREE -> heads;
                      case UPOS -> upos;
                      case MORPHEMES -> syllables;
                    })
                    .length);
    return columns;
  }
}
