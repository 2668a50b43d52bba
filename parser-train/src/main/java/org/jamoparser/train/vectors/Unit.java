package org.jamoparser.train.vectors;

import java.util.List;
import java.util.function.ToIntFunction;
import org.jamoparser.core.network.VectorTable;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.jamoparser.train.data.Frequencies;

/** What a table's keys are, how they are chosen, and how a word finds its own. */
public enum Unit {
  /** Whole words, matched exactly. */
  WORD(100, 100_000) {
    @Override
    void vote(Word word, Splitter splitter, Frequencies keys) {
      keys.add(word.form(), (double) word.count());
    }

    @Override
    String own(Word word) {
      return word.form();
    }
  },

  /** Stems and frequent words; a word takes its longest prefix that is a key. */
  STEM(64, 60_000) {
    @Override
    void vote(Word word, Splitter splitter, Frequencies keys) {
      // Numbers and foreign words are alike enough to share the key of their first character.
      keys.add(word.initial(), word.spread() * SLIGHT);
      if (!word.isKorean()) {
        keys.add(word.stem(), word.spread() * SLIGHT);
        return;
      }
      // A derived stem can fall back on its base, so it needs a key less.
      keys.add(splitter.base(word.stem()), word.spread() * (1 - DERIVED));
      keys.add(word.stem(), word.spread() * DERIVED);
      if (!word.isBare()) {
        // The more doubtful the split, the sooner the whole word deserves a key.
        keys.add(word.form(), word.spread() * (word.sure() ? SLIGHT : DOUBTFUL));
      }
    }

    @Override
    String own(Word word) {
      return word.stem();
    }
  },

  /** Endings and last syllables; a word takes its longest suffix that is a key. */
  ENDING(32, 4_000) {
    @Override
    void vote(Word word, Splitter splitter, Frequencies keys) {
      keys.add(word.last(1), word.spread());
      if (word.isBare()) {
        // 국가 (nation) needs a key of its own, or it would pass for a subject in -가.
        keys.add(word.last(2), word.spread() * (splitter.isCommon(word.last(1)) ? 1 : MINOR));
      } else {
        keys.add(word.ending(), word.spread());
        if (word.isKorean()) {
          // A key may take in a derived stem's suffix (하는, 들이) or a very short stem (있는).
          int start = word.stemLength() == 1 ? 0 : splitter.base(word.stem()).length();
          keys.add(word.form().substring(start), word.spread() * DERIVED);
        }
      }
    }

    @Override
    String own(Word word) {
      return word.ending();
    }
  };

  // Shares of a word's full vote.
  private static final double DOUBTFUL = 0.3;
  private static final double DERIVED = 0.25;
  private static final double MINOR = 0.1;
  private static final double SLIGHT = 0.02;

  private final int dimensions;
  private final int size;

  Unit(int dimensions, int size) {
    this.dimensions = dimensions;
    this.size = size;
  }

  /** The usual length of this unit's vectors. */
  public int defaultDimensions() {
    return dimensions;
  }

  /** The usual number of keys. */
  public int defaultSize() {
    return size;
  }

  /** Votes for the keys that would serve a word. */
  abstract void vote(Word word, Splitter splitter, Frequencies keys);

  /** The word's true stem or ending, which a longer key may hide. */
  abstract String own(Word word);

  /** Finds a word's row among the keys, or -1, by the network's own code. */
  ToIntFunction<String> finder(List<String> keys) {
    return new VectorTable(VectorTable.Unit.valueOf(name()), Vocabulary.of(keys), 0, new byte[0])
        ::find;
  }
}
