package org.jamoparser.train.data;

import java.util.Collection;
import java.util.List;
import org.jamoparser.core.hangul.Hangul;
import org.jamoparser.core.morph.WordView;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.InputVocabularies;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.jamoparser.train.config.NoiseConfig;

/** The letters, characters and words of the training sentences, and how often each occurs. */
public final class Inventory {
  /** In tokens: more than any Korean treebank has. */
  private static final int LARGE_CORPUS = 2_000_000;

  /** In a large corpus, the least share of tokens that a unit must occur in. */
  private static final double RAREST = 2e-6;

  private final Frequencies letters = new Frequencies();
  private final Frequencies characters = new Frequencies();
  private final Frequencies words = new Frequencies();
  private final Architecture sizes;
  private long tokens;

  public Inventory(FormPool forms, Architecture sizes) {
    this.sizes = sizes;
    long[] counts = new long[Character.MAX_CODE_POINT + 1];
    forms.forEach(
        (form, count) -> {
          String word = WordView.of(form);
          word.codePoints().forEach(character -> counts[character] += count);
          tokens += count;
          if (sizes.words() > 0) {
            words.add(word, count);
          }
        });
    for (int character = 0; character < counts.length; character++) {
      long count = counts[character];
      if (count > 0) {
        characters.add(Character.toString(character), (double) count);
        Hangul.letters(character)
            .codePoints()
            .forEach(letter -> letters.add(Character.toString(letter), (double) count));
      }
    }
  }

  /** Adds what was seen to a lexicon, for the units that the network uses. */
  public InputVocabularies extend(InputVocabularies known) {
    return new InputVocabularies(
        known.letters().extend(sizes.jamo() > 0 ? common(letters) : List.of()),
        known.characters().extend(sizes.characters() > 0 ? common(characters) : List.of()),
        known.words().extend(common(words)),
        known.vectors(),
        known.morphemes());
  }

  /** A large corpus holds thousands of stray characters, each of which would cost a vector. */
  private Collection<String> common(Frequencies units) {
    return units.top(Integer.MAX_VALUE, tokens < LARGE_CORPUS ? 0 : tokens * RAREST).keySet();
  }

  public NoiseRates rates(InputVocabularies lexicon, NoiseConfig config) {
    return new NoiseRates(
        config,
        chances(lexicon.letters(), letters, config.rarity(), 0),
        chances(lexicon.characters(), characters, config.rarity(), config.characters()),
        chances(lexicon.words(), words, config.rarity(), 0));
  }

  private static float[] chances(Vocabulary known, Frequencies seen, float rarity, float further) {
    float[] chances = new float[known.size()];
    for (int id = 0; id < chances.length; id++) {
      float rare = rarity / (rarity + (float) Math.max(1, seen.count(known.get(id))));
      chances[id] = 1 - (1 - rare) * (1 - further);
    }
    return chances;
  }
}
