package org.jamoparser.train.data;

import java.util.List;
import org.jamoparser.core.hangul.Hangul;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.network.Lexicon;
import org.jamoparser.core.network.Vocabulary;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.train.config.NoiseConfig;

/** The letters, characters and words of the training sentences, and how often each occurs. */
public final class Inventory {
  private final Frequencies letters = new Frequencies();
  private final Frequencies characters = new Frequencies();
  private final Frequencies words = new Frequencies();

  public Inventory(Treebanks treebanks) {
    for (List<TreebankSentence> sentences : List.of(treebanks.train(), treebanks.others())) {
      for (TreebankSentence sentence : sentences) {
        sentence.forms().forEach(form -> add(Batch.view(form)));
      }
    }
  }

  private void add(String word) {
    words.add(word, 1);
    word.codePoints()
        .forEach(
            character -> {
              characters.add(Character.toString(character), 1);
              Hangul.letters(character)
                  .codePoints()
                  .forEach(letter -> letters.add(Character.toString(letter), 1));
            });
  }

  /** Adds what was seen to a lexicon, for the units that the network uses. */
  public Lexicon extend(Lexicon known, Architecture sizes) {
    return new Lexicon(
        known.letters().extend(sizes.jamo() > 0 ? letters.ranked() : List.of()),
        known.characters().extend(sizes.characters() > 0 ? characters.ranked() : List.of()),
        known.words().extend(sizes.words() > 0 ? words.ranked() : List.of()),
        known.vectors());
  }

  public NoiseRates rates(Lexicon lexicon, NoiseConfig config) {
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
