package org.jamoparser.train.config;

import java.util.List;
import org.jamoparser.train.backend.BackendKind;
import org.jamoparser.train.yaml.Default;
import org.jamoparser.train.yaml.Range;
import org.jspecify.annotations.Nullable;

/**
 * One training run. docs/training.md describes each key.
 *
 * @param threads 0 for every processor
 * @param startFrom a model to fine-tune, or {@code bundled}
 * @param lexicon a file of Sejong-tagged morphemes, which the model keeps
 * @param show a sentence to parse with the finished model
 */
public record Config(
    @Default("unnamed") String name,
    @Default(Config.NO_LICENCE) String licence,
    @Nullable String credit,
    @Default("cpu") BackendKind backend,
    @Default("0") @Range(min = 0, max = 256) int threads,
    @Default("1") long seed,
    @Default("30") @Range(min = 1, max = 100_000) int epochs,
    @Default("500") @Range(min = 1, max = 100_000) int batchTokens,
    @Default("single") Precision precision,
    @Nullable String startFrom,
    DataConfig data,
    NetworkConfig network,
    List<VectorsConfig> vectors,
    @Nullable String lexicon,
    OptimiserConfig optimiser,
    NoiseConfig noise,
    DistillationConfig distillation,
    SegmenterConfig segmenter,
    @Nullable String show) {

  public static final String NO_LICENCE = "unspecified";

  /** How the model file stores weights. */
  public enum Precision {
    SINGLE,
    HALF
  }

  public Config {
    boolean frozen = vectors.stream().anyMatch(table -> !table.trained());
    if (network.jamo() + network.characters() + network.words() == 0 && !frozen) {
      throw new IllegalArgumentException(
          "network.jamo, network.characters and network.words are all 0; one must be above 0");
    }
    if (vectors.stream().filter(VectorsConfig::trained).count() > (network.words() > 0 ? 1 : 0)) {
      throw new IllegalArgumentException(
          "vectors with 'trained: true' start the word table: give one at most, and network.words above 0");
    }
    if (startFrom != null && (!vectors.isEmpty() || lexicon != null)) {
      throw new IllegalArgumentException(
          "start_from keeps that model's vectors and lexicon, so vectors must be empty and lexicon left out");
    }
  }

  public int threadCount() {
    return threads > 0 ? threads : Runtime.getRuntime().availableProcessors();
  }
}
