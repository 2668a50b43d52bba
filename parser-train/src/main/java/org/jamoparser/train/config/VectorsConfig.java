package org.jamoparser.train.config;

import org.jamoparser.core.network.VectorTable;
import org.jamoparser.train.yaml.Default;
import org.jamoparser.train.yaml.Range;

/**
 * A file of pre-trained vectors.
 *
 * @param limit how many rows to take from its top
 * @param trained true to start the word table from them; false to keep them frozen beside it
 */
public record VectorsConfig(
    String file,
    @Default("word") VectorTable.Unit unit,
    @Default("50000") @Range(min = 1, max = 2_000_000) int limit,
    @Default("false") boolean trained) {

  public VectorsConfig {
    if (trained && unit != VectorTable.Unit.WORD) {
      throw new IllegalArgumentException("trained vectors must have 'unit: word'");
    }
  }
}
