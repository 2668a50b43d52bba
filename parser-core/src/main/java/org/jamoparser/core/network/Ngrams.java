package org.jamoparser.core.network;

import java.util.List;
import org.jamoparser.core.morph.MorphemeLexicon;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.vocabulary.Vocabulary;

/**
 * Hashed clues to where a word's morphemes meet: the characters around each position, and which
 * known stems start and end there. A table remembers such facts more cheaply than an LSTM.
 */
final class Ngrams {
  static final int WIDTH = 32;

  private static final int TERMS = 10;
  private static final int LONGEST_STEM = 6;

  private final int rows;
  private final Vocabulary stems;
  private final MorphemeLexicon morphemes;
  private final int terms;

  Ngrams(int rows, InputVocabularies lexicon) {
    this.rows = rows;
    Vocabulary found = Vocabulary.EMPTY;
    for (VectorTable table : lexicon.vectors()) {
      found = table.unit() == VectorTable.Unit.STEM ? table.keys() : found;
    }
    stems = found;
    morphemes = lexicon.morphemes();
    terms = TERMS + (morphemes.isEmpty() ? 0 : LexiconMatches.FEATURES);
  }

  /** The table rows of each character of the words. */
  Rows of(List<String> words, int characters, Noise noise) {
    int[] indices = new int[characters * terms];
    int at = 0;
    for (String word : words) {
      int n = word.length();
      int[] starting = new int[n + 1];
      int[] ending = new int[n + 1];
      int[] prefix = new int[n + 1];
      findStems(word, starting, ending, prefix);
      LexiconMatches matches = morphemes.isEmpty() ? null : new LexiconMatches(morphemes, word);
      for (int i = 0; i < n; i += Character.charCount(word.codePointAt(i))) {
        indices[at] = hash(1, word, i - 1, i + 1);
        indices[at + 1] = hash(2, word, i, i + 2);
        indices[at + 2] = hash(3, word, i - 2, i);
        indices[at + 3] = hash(4, word, i - 1, i + 2);
        indices[at + 4] = hash(5, word, -1, i + 1);
        indices[at + 5] = hash(6, word, i, n + 1);
        indices[at + 6] = Vocabulary.mix(7, starting[i]);
        indices[at + 7] = Vocabulary.mix(8, ending[i]);
        indices[at + 8] = Vocabulary.mix(9, ending[i + 1]);
        indices[at + 9] = Vocabulary.mix(10, prefix[i] << 8 | prefix[i + 1]);
        if (matches != null) {
          matches.features(i, indices, at + TERMS);
        }
        at += terms;
      }
    }
    return rows(indices, terms, rows, noise);
  }

  /** Turns hashes, in place, into rows of a table. */
  static Rows rows(int[] hashes, int terms, int rows, Noise noise) {
    for (int i = 0; i < hashes.length; i++) {
      int row = (int) ((Integer.toUnsignedLong(hashes[i]) * rows) >>> 32);
      hashes[i] = noise.hides(Noise.Input.NGRAM, row) ? Rows.NONE : row;
    }
    return new Rows(hashes, terms);
  }

  /**
   * Describes, at each gap, the longest stem that starts there, that ends there, and the prefix.
   */
  private void findStems(String word, int[] starting, int[] ending, int[] prefix) {
    for (int from = 0; from < word.length(); from++) {
      for (int to = from + 1; to <= Math.min(word.length(), from + LONGEST_STEM); to++) {
        int rank = stems.indexOf(word, from, to);
        if (rank != Vocabulary.ABSENT) {
          int rarity = Math.min(15, 32 - Integer.numberOfLeadingZeros(rank >> 8));
          int kind = (to - from) << 4 | rarity;
          starting[from] = kind;
          ending[to] = Math.max(ending[to], kind);
          prefix[to] = from == 0 ? rarity + 1 : prefix[to];
        }
      }
    }
  }

  /** Positions outside the word count as its edge. */
  static int hash(int kind, String word, int from, int to) {
    int hash = Vocabulary.mix(0, kind);
    for (int i = from; i < to; i++) {
      hash = Vocabulary.mix(hash, i >= 0 && i < word.length() ? word.charAt(i) : '\n');
    }
    return hash;
  }
}
