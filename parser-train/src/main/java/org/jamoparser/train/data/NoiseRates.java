package org.jamoparser.train.data;

import java.util.SplittableRandom;
import org.jamoparser.core.network.Noise;
import org.jamoparser.train.config.NoiseConfig;

/** The chance that each letter, character and word is hidden, by its id. */
public record NoiseRates(NoiseConfig config, float[] letters, float[] characters, float[] words) {
  /** The noise of one batch, with every chance multiplied by {@code share}. */
  public Noise draw(SplittableRandom random, float share) {
    return new Noise() {
      @Override
      public float dropout() {
        return share * config.dropout();
      }

      @Override
      public boolean hides(Input input, int id) {
        float chance =
            switch (input) {
              case LETTER -> letters[id];
              case CHARACTER -> characters[id];
              case WORD -> words[id];
              case VECTOR -> config.vectors();
              case NGRAM -> config.ngrams();
            };
        return (random.nextInt() >>> 8) * 0x1p-24f < share * chance;
      }
    };
  }
}
