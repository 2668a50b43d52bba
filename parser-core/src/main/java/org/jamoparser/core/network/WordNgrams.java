package org.jamoparser.core.network;

import java.util.List;
import org.jamoparser.core.morph.MorphemeLexicon;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.vocabulary.Vocabulary;

/**
 * Hashed clues to what a word is: its first and its last characters, and the known morpheme that it
 * starts with. Their rows learn what a stem means for its neighbours, which frozen vectors cannot.
 */
final class WordNgrams {
  private static final int TERMS = 4;

  private WordNgrams() {}

  /** Two sums of table rows for each word: one for its start, then one for its end. */
  static Rows of(List<String> words, MorphemeLexicon lexicon, int rows, Noise noise) {
    int[] hashes = new int[2 * TERMS * words.size()];
    int at = 0;
    for (String word : words) {
      int n = word.length();
      int stem = Math.min(n, LexiconMatches.LONGEST);
      int id = lexicon.forms().indexOf(word, 0, stem);
      while (id == Vocabulary.ABSENT && stem > 0) {
        id = lexicon.forms().indexOf(word, 0, --stem);
      }
      int feature = id == Vocabulary.ABSENT ? 0 : lexicon.profile(id).feature();
      hashes[at++] = Ngrams.hash(1, word, 0, 1);
      hashes[at++] = Ngrams.hash(2, word, 0, 2);
      hashes[at++] = Ngrams.hash(3, word, 0, Math.max(stem, 2));
      hashes[at++] =
          LexiconMatches.hash(4, feature * 16 + Math.min(stem, 3) * 4 + Math.min(n - stem, 3));
      hashes[at++] = Ngrams.hash(5, word, n - 1, n);
      hashes[at++] = Ngrams.hash(6, word, n - 2, n);
      hashes[at++] = Ngrams.hash(7, word, Math.max(stem, n - 3), n);
      hashes[at++] = LexiconMatches.hash(8, Math.min(n, LexiconMatches.LONGEST));
    }
    return Ngrams.rows(hashes, TERMS, rows, noise);
  }
}
