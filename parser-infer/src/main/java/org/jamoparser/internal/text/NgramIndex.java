package org.jamoparser.internal.text;

/**
 * Gives the most frequent features a row each, and the others none. A hash picks a bucket of four
 * rows, and a byte of it tells which of them is its own, so a look-up reads one int.
 *
 * @param buckets four fingerprints each, the first in the low byte; 0 marks an unused row
 */
public record NgramIndex(int[] buckets) {
  public static final int ROWS_PER_BUCKET = 4;

  /** One more than the largest fingerprint. */
  public static final int FINGERPRINTS = 256;

  public static int bucket(int hash, int buckets) {
    return LinearBoundaryScorer.slot(hash, buckets);
  }

  public static int fingerprint(int hash) {
    return Math.max(1, hash & 0xFF);
  }

  public int rows() {
    return ROWS_PER_BUCKET * buckets.length;
  }

  /** A feature's row; {@link #rows} if it has none. */
  public int row(int hash) {
    int bucket = bucket(hash, buckets.length);
    int difference = buckets[bucket] ^ (fingerprint(hash) * 0x01010101);
    // The lowest bit that this sets is the top bit of the lowest byte that is zero.
    int matches = (difference - 0x01010101) & ~difference & 0x80808080;
    int row = ROWS_PER_BUCKET * bucket + (Integer.numberOfTrailingZeros(matches) >>> 3);
    return matches == 0 ? rows() : row;
  }
}
