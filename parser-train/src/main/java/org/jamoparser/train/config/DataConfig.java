package org.jamoparser.train.config;

import java.nio.charset.Charset;
import java.util.List;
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
    if (Charset.availableCharsets().values().stream()
        .noneMatch(charset -> isCalled(charset, encoding))) {
      throw new IllegalArgumentException(
          "encoding '" + encoding + "' is unknown; expected a name such as UTF-8 or MS949");
    }
  }

  private static boolean isCalled(Charset charset, String name) {
    return charset.name().equalsIgnoreCase(name)
        || charset.aliases().stream().anyMatch(name::equalsIgnoreCase);
  }

  /**
   * Another treebank, which gets output layers of its own.
   *
   * @param weight its most tokens an epoch, as a multiple of the main treebank's
   */
  public record Auxiliary(
      String file, @Default("1") @Range(min = 0.01, max = 1000) double weight) {}
}
