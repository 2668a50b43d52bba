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
  private static final int WAYS = 4;
  private static final int COUNTERS_PER_ENTRY = 16;

  private record Entry<K>(K key, int hash, float[] values) {}

  private final AtomicReferenceArray<@Nullable Entry<K>> entries;
  private final byte[] counts;
  private int missesSinceAging;

  RowCache(int capacity) {
    entries = new AtomicReferenceArray<>(Math.max(1, capacity / WAYS) * WAYS);
    counts = new byte[Integer.highestOneBit(entries.length()) * 2 * COUNTERS_PER_ENTRY];
  }

  float @Nullable [] get(K key) {
    int hash = hash(key);
    int counter = counter(hash);
    if (counts[counter] < Byte.MAX_VALUE) {
      counts[counter]++;
    }
    int first = firstWay(hash);
    for (int way = first; way < first + WAYS; way++) {
      Entry<K> entry = entries.get(way);
      if (entry != null && entry.hash() == hash && entry.key().equals(key)) {
        return entry.values();
      }
    }
    return null;
  }

  /** Stores the values of a key that {@link #get} missed, if the key has earned its place. */
  void offer(K key, Supplier<float[]> values) {
    if (++missesSinceAging > counts.length) {
      missesSinceAging = 0;
      for (int i = 0; i < counts.length; i++) {
        counts[i] = (byte) (counts[i] >> 1);
      }
    }
    int hash = hash(key);
    int first = firstWay(hash);
    int weakest = -1;
    int toBeat = counts[counter(hash)] - 1;
    for (int way = first; way < first + WAYS; way++) {
      Entry<K> entry = entries.get(way);
      int count = entry == null ? -1 : counts[counter(entry.hash())];
      if (count < toBeat) {
        weakest = way;
        toBeat = count;
      }
    }
    if (weakest >= 0) {
      entries.set(weakest, new Entry<>(key, hash, values.get()));
    }
  }

  private int hash(K key) {
    int hash = key.hashCode() * 0x9E3779B1;
    return hash ^ hash >>> 15;
  }

  private int counter(int hash) {
    return hash & (counts.length - 1);
  }

  private int firstWay(int hash) {
    return (int) ((Integer.toUnsignedLong(hash) * (entries.length() / WAYS)) >>> 32) * WAYS;
  }
}
