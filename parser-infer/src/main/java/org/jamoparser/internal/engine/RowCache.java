package org.jamoparser.internal.engine;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A bounded cache of float rows that threads share without locks. A key gets in only when it has
 * been asked for more often than the one that it would replace, so rare words cost no copy and push
 * out no frequent one. Races only blur the counts: entries are immutable.
 */
final class RowCache<K> {

  /** Enough that frequent keys seldom evict each other, and their hashes share a cache line. */
  private static final int WAYS = 8;

  private static final int COUNTERS_PER_ENTRY = 64;

  private record Entry<K>(K key, float[] values) {}

  private final AtomicReferenceArray<@Nullable Entry<K>> entries;
  private final int[] hashes;

  /** How often each entry was asked for of late; zero where there is none. */
  private final byte[] hits;

  /** The same for keys that are not in the cache, by their hash. */
  private final byte[] misses;

  private int missesSinceAging;

  RowCache(int capacity) {
    hashes = new int[Math.max(1, capacity / WAYS) * WAYS];
    entries = new AtomicReferenceArray<>(hashes.length);
    hits = new byte[hashes.length];
    misses = new byte[Integer.highestOneBit(hashes.length) * COUNTERS_PER_ENTRY];
  }

  float @Nullable [] get(K key) {
    int hash = hash(key);
    int first = firstWay(hash);
    for (int way = first; way < first + WAYS; way++) {
      Entry<K> entry = hashes[way] == hash ? entries.get(way) : null;
      if (entry != null && entry.key().equals(key)) {
        count(hits, way);
        return entry.values();
      }
    }
    return null;
  }

  /** Stores the values of a key that {@link #get} missed, if the key has earned its place. */
  void offer(K key, Supplier<float[]> values) {
    if (++missesSinceAging > misses.length / 2) {
      missesSinceAging = 0;
      halve(hits);
      halve(misses);
    }
    int hash = hash(key);
    int counter = hash & (misses.length - 1);
    count(misses, counter);
    int first = firstWay(hash);
    int weakest = first;
    for (int way = first + 1; way < first + WAYS; way++) {
      weakest = hits[way] < hits[weakest] ? way : weakest;
    }
    if (misses[counter] > hits[weakest] + 1) {
      entries.set(weakest, new Entry<>(key, values.get()));
      hashes[weakest] = hash;
      hits[weakest] = misses[counter];
      misses[counter] = 0;
    }
  }

  private static void count(byte[] counts, int at) {
    byte count = counts[at];
    if (count < Byte.MAX_VALUE) {
      counts[at] = (byte) (count + 1);
    }
  }

  private static void halve(byte[] counts) {
    for (int i = 0; i < counts.length; i++) {
      counts[i] = (byte) (counts[i] >> 1);
    }
  }

  private int hash(K key) {
    int hash = key.hashCode() * 0x9E3779B1;
    return (hash ^ hash >>> 15) * 0x9E3779B1;
  }

  private int firstWay(int hash) {
    return (int) ((Integer.toUnsignedLong(hash) * (hashes.length / WAYS)) >>> 32) * WAYS;
  }
}
