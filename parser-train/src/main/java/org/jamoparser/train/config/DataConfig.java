package org.jamoparser.train.config;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jamoparser.core.convert.Conversion;
import org.jamoparser.core.eval.Metric;
import org.jamoparser.core.io.TextFiles;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.core.scheme.TreeRules;
import org.jamoparser.train.yaml.Default;
import org.jamoparser.train.yaml.Range;
import org.jspecify.annotations.Nullable;

/**
 * The treebanks and the other labelled files.
 *
 * @param test never scored or learned from, only removed from the other sources; by default the
 *     file beside {@code dev} that is named like it or like {@code train}, with "test"
 * @param scheme the name of the scheme that {@code train} teaches; by default that of the model
 *     that is fine-tuned. {@link SchemeConfig} describes the next three keys.
 * @param schemes the model's further schemes
 * @param defaultScheme by default {@code scheme}
 * @param teaches the columns of {@code train} and {@code dev} that count; all if empty
 * @param heldOut further treebanks whose sentences are removed from the other sources
 */
public record DataConfig(
    String train,
    String dev,
    @Nullable String test,
    @Nullable String scheme,
    @Nullable Conversion convert,
    Scheme.@Nullable Tokenisation tokens,
    @Nullable TreeRules rules,
    List<SchemeConfig> schemes,
    @Nullable String defaultScheme,
    @Default("UTF-8") String encoding,
    @Default("ud") Metric metric,
    List<Column> teaches,
    List<String> heldOut,
    List<Source> sources,
    List<Auxiliary> auxiliary) {

  public DataConfig {
    TextFiles.charset(encoding); // Refuses an unknown name while its line is known.
    if (scheme != null) {
      Scheme.requireName(scheme);
    }
    if (!Column.setOf(teaches).contains(Column.TREE)) {
      throw new IllegalArgumentException(
          "teaches must include tree; give a file with no trees under sources");
    }
  }

  public Set<Column> columns() {
    return Column.setOf(teaches);
  }

  /** The main treebank, as that of a scheme of this name, then the further schemes'. */
  public List<SchemeConfig> treebanks(String name) {
    var main = new SchemeConfig(name, train, dev, test, convert, tokens, rules, 1, 0);
    return Stream.concat(Stream.of(main), schemes.stream()).toList();
  }

  /**
   * A further file that teaches the model's own output layers.
   *
   * @param dev sentences to score its morphemes on
   * @param weight its most tokens an epoch, as a multiple of the main treebank's
   * @param noise what share of the usual noise its batches get
   * @param mistyped the share of its sentences that are retyped carelessly
   * @param reconjugated the share of those ending in a dictionary form that get another ending
   */
  public record Source(
      String file,
      @Nullable String dev,
      List<Column> teaches,
      @Default("1") @Range(min = 0.01, max = 1000) double weight,
      @Default("1") @Range(min = 0, max = 1) float noise,
      @Default("0") @Range(min = 0, max = 1) double mistyped,
      @Default("0") @Range(min = 0, max = 1) double reconjugated) {

    public Source {
      if (mistyped + reconjugated > 0 && !teaches.equals(List.of(Column.MORPHEMES))) {
        throw new IllegalArgumentException(
            "mistyped and reconjugated change the tokens, so they need 'teaches: [morphemes]'");
      }
    }

    public Set<Column> columns() {
      return Column.setOf(teaches);
    }
  }

  /**
   * Another treebank, which gets output layers of its own. The model does not keep them.
   *
   * @param weight its most tokens an epoch, as a multiple of the main treebank's
   */
  public record Auxiliary(
      String file,
      @Nullable Conversion convert,
      @Default("1") @Range(min = 0.01, max = 1000) double weight) {}
}
