package org.jamoparser.core.network;

import java.util.Arrays;
import org.jamoparser.core.morph.MorphemeLexicon;
import org.jamoparser.core.vocabulary.Vocabulary;

/** The lexicon's morphemes that occur in one word, as hashed features of each of its characters. */
final class LexiconMatches {
  static final int FEATURES = 7;

  /** Few morphemes are longer, and each length costs a look-up for every character. */
  static final int LONGEST = 8;

  // For each gap, the length, tag and frequency of the longest morpheme that...
  private final int[] starting;
  private final int[] ending;
  private final int[] spanning;

  // ...and of the morpheme that is all of the word before it, or after it.
  private final int[] prefix;
  private final int[] suffix;

  LexiconMatches(MorphemeLexicon lexicon, String word) {
    int n = word.length();
    starting = new int[n + 1];
    ending = new int[n + 1];
    spanning = new int[n + 1];
    prefix = new int[n + 1];
    suffix = new int[n + 1];
    for (int length = 1; length <= Math.min(n, LONGEST); length++) {
      for (int from = 0, to = length; to <= n; from++, to++) {
        int id = lexicon.forms().indexOf(word, from, to);
        if (id != Vocabulary.ABSENT) {
          int match = lexicon.profile(id).feature() * (LONGEST + 1) + length;
          starting[from] = match;
          ending[to] = match;
          Arrays.fill(spanning, from + 1, to, match);
          prefix[to] = from == 0 ? match : prefix[to];
          suffix[from] = to == n ? match : suffix[from];
        }
      }
    }
  }

  /** Writes the {@link #FEATURES} hashes of the character at {@code i}. */
  void features(int i, int[] hashes, int at) {
    hashes[at] = hash(11, starting[i]);
    hashes[at + 1] = hash(12, ending[i]);
    hashes[at + 2] = hash(13, ending[i + 1]);
    hashes[at + 3] = hash(14, spanning[i]);
    hashes[at + 4] = hash(15, prefix[i]);
    hashes[at + 5] = hash(16, prefix[i + 1]);
    hashes[at + 6] = hash(17, suffix[i]);
  }

  static int hash(int kind, int value) {
    return Vocabulary.mix(Vocabulary.mix(0, kind), value);
  }
}
