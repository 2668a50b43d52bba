package org.jamoparser.train.vectors;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Weighted votes for strings. */
final class Tally {
  private final Map<String, double[]> votes = new HashMap<>();

  void add(String key, double weight) {
    votes.computeIfAbsent(key, k -> new double[1])[0] += weight;
  }

  /** The best keys among those with at least {@code least} votes, in order, with their ranks. */
  Map<String, Integer> top(int size, double least) {
    Map<String, Integer> ranks = new LinkedHashMap<>();
    votes.entrySet().stream()
        .filter(entry -> entry.getValue()[0] >= least)
        .sorted(
            Comparator.<Map.Entry<String, double[]>>comparingDouble(entry -> -entry.getValue()[0])
                .thenComparing(Map.Entry::getKey))
        .limit(size)
        .forEachOrdered(entry -> ranks.put(entry.getKey(), ranks.size()));
    return ranks;
  }
}
