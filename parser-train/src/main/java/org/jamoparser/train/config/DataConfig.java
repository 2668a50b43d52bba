package org.jamoparser.train.config;

import java.util.List;
import org.jamoparser.core.TextFiles;
import org.jamoparser.core.eval.Metric;
import org.jamoparser.train.yaml.Default;
import org.jamoparser.train.yaml.Range;
import org.jspecify.annotations.Nullable;

/**
 * The treebanks.
 *
 * @param test never scored or learned from, only removed from the other sources; by default the
 *     file that is named like {@code dev} with "test" for "dev", if there is one
 */
public record DataConfig(
    String train,
    String dev,
    @Nullable String test,
    @Default("UTF-8") String encoding,
    @Default("ud") Metric metric,
    List<Auxiliary> auxiliary) {

  public DataConfig {
    TextFiles.charset(encoding); // Refuses an unknown name while its line is known.
  }

  /**
   * Another treebank, which gets output layers of its own.
   *
   * @param weight its most tokens an epoch, as a multiple of the main treebank's
   */
  public record Auxiliary(
      String file, @Default("1") @Range(min = 0.01, max = 1000) double weight) {}
}
