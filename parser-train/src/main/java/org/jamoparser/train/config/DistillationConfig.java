package org.jamoparser.train.config;

import java.util.List;
import org.jamoparser.train.yaml.Default;
import org.jamoparser.train.yaml.Range;

/**
 * Learning from what other models make of raw text.
 *
 * @param weight tokens of raw text an epoch, as a multiple of the main treebank's
 * @param noise what share of the usual noise those batches get
 */
public record DistillationConfig(
    List<String> teachers,
    List<Text> text,
    @Default("4") @Range(min = 0.01, max = 1000) double weight,
    @Default("0.3") @Range(min = 0, max = 1) float noise) {

  public DistillationConfig {
    if (teachers.isEmpty() != text.isEmpty()) {
      throw new IllegalArgumentException("teachers and text go together: give both or neither");
    }
  }

  /**
   * A UTF-8 file with a paragraph a line.
   *
   * @param tokens how many to take from its top
   */
  public record Text(String file, @Default("1000000") @Range(min = 1) int tokens) {}
}
