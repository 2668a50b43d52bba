package org.jamoparser.train.config;

import org.jamoparser.core.convert.Conversion;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.core.scheme.TreeRules;
import org.jamoparser.train.yaml.Default;
import org.jamoparser.train.yaml.Range;
import org.jspecify.annotations.Nullable;

/**
 * A treebank that teaches one scheme of the model its trees and UPOS.
 *
 * @param convert how its trees are redrawn as they are read
 * @param tokens by default as in the model that is fine-tuned, or else {@code respaced}
 * @param rules by default as in that model, or else {@code none}
 * @param weight its most tokens an epoch, as a multiple of the main treebank's
 * @param stranded the share of its sentences whose copulas and particles are cut off their nouns
 */
public record SchemeConfig(
    String name,
    String train,
    String dev,
    @Nullable String test,
    @Nullable Conversion convert,
    Scheme.@Nullable Tokenisation tokens,
    @Nullable TreeRules rules,
    @Default("1") @Range(min = 0.01, max = 1000) double weight,
    @Default("0") @Range(min = 0, max = 1) double stranded) {

  public SchemeConfig {
    Scheme.requireName(name);
    if (stranded > 0 && tokens == Scheme.Tokenisation.WORDS) {
      throw new IllegalArgumentException(
          "stranded cuts words, so it cannot go with 'tokens: words'");
    }
  }
}
