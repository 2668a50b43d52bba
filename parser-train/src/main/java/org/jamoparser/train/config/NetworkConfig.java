package org.jamoparser.train.config;

import org.jamoparser.core.network.Architecture;
import org.jamoparser.train.yaml.Default;
import org.jamoparser.train.yaml.Range;
import org.jspecify.annotations.Nullable;

/**
 * The sizes of {@link Architecture}; the defaults are the paper's jamo-100.
 *
 * @param spelled by default the width of the spelling LSTM, or 100 without one
 * @param upos whether to learn UPOS, if the treebank has it
 * @param syllableLabels how many of the most frequent morpheme labels are learned
 */
public record NetworkConfig(
    @Default("100") @Range(min = 0, max = 2048) int jamo,
    @Default("0") @Range(min = 0, max = 2048) int characters,
    @Default("0") @Range(min = 0, max = 2048) int words,
    @Nullable @Range(min = 1, max = 2048) Integer spelled,
    @Default("200") @Range(min = 1, max = 2048) int hidden,
    @Default("2") @Range(min = 1, max = 8) int layers,
    @Default("false") boolean residual,
    @Default("transition") Architecture.Decoder decoder,
    @Default("100") @Range(min = 1, max = 2048) int arc,
    @Default("100") @Range(min = 1, max = 2048) int label,
    @Default("false") boolean upos,
    @Default("0") @Range(min = 0, max = 2048) int syllable,
    @Default("0") @Range(min = 0, max = 1_048_576) int ngrams,
    @Default("0") @Range(min = 0, max = 1_048_576) int wordNgrams,
    @Default("0") @Range(min = 0, max = 7) int treeLayers,
    @Default("" + NetworkConfig.USUAL_SYLLABLE_LABELS) @Range(min = 1, max = 4096)
        int syllableLabels) {

  /**
   * Enough for a treebank: each label costs time for every character, and rarer ones cannot be
   * learned.
   */
  public static final int USUAL_SYLLABLE_LABELS = 320;

  public NetworkConfig {
    if (treeLayers >= layers) {
      throw new IllegalArgumentException("tree_layers must be fewer than layers");
    }
  }

  public Architecture architecture() {
    int spelling = jamo > 0 ? jamo : characters;
    int width = spelled != null ? spelled : spelling > 0 ? spelling : 100;
    Architecture sizes =
        new Architecture(
            jamo,
            characters,
            words,
            width,
            hidden,
            layers,
            residual,
            decoder,
            arc,
            label,
            syllable,
            ngrams,
            wordNgrams,
            treeLayers);
    return spelling == 0 || syllable == 0 ? sizes.withoutMorphemes() : sizes;
  }
}
