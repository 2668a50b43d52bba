package org.jamoparser.train.segment;

import static org.jamoparser.internal.text.NgramIndex.FINGERPRINTS;
import static org.jamoparser.internal.text.NgramIndex.ROWS_PER_BUCKET;

import org.jamoparser.internal.text.NgramIndex;
import org.jamoparser.internal.text.UnspacedText;

/** Counts features by bucket and fingerprint, to give each bucket's rows to its most frequent. */
final class NgramCounts {
  /** A vector is learned from no fewer occurrences. */
  private static final int RAREST = 3;

  private final int buckets;

  /** [buckets][FINGERPRINTS]. */
  private final char[] counts;

  private final UnspacedText unspaced = new UnspacedText();
  private final int[] hashes = new int[UnspacedText.FEATURES];

  NgramCounts(int rows) {
    buckets = rows / ROWS_PER_BUCKET;
    counts = new char[buckets * FINGERPRINTS];
  }

  void add(Passage passage) {
    char[] text = passage.text().toString().toCharArray();
    unspaced.load(text, text.length);
    for (int character = 0; character < unspaced.count(); character++) {
      unspaced.describe(character, hashes, 0);
      for (int hash : hashes) {
        int cell = NgramIndex.bucket(hash, buckets) * FINGERPRINTS + NgramIndex.fingerprint(hash);
        counts[cell] = (char) Math.min(Character.MAX_VALUE, counts[cell] + 1);
      }
    }
  }

  /** Uses the counts up. */
  NgramIndex toIndex() {
    int[] chosen = new int[buckets];
    for (int bucket = 0; bucket < buckets; bucket++) {
      int first = bucket * FINGERPRINTS;
      for (int row = 0; row < ROWS_PER_BUCKET; row++) {
        int best = 0;
        for (int fingerprint = 1; fingerprint < FINGERPRINTS; fingerprint++) {
          int count = counts[first + fingerprint];
          best = count >= RAREST && count > counts[first + best] ? fingerprint : best;
        }
        counts[first + best] = 0;
        chosen[bucket] |= best << (Byte.SIZE * row);
      }
    }
    return new NgramIndex(chosen);
  }
}
