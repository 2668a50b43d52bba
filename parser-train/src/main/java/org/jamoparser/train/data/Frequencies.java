package org.jamoparser.train.data;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Counts strings, or weighted votes for them, and ranks them. */
public final class Frequencies {
  private final Map<String, double[]> counts = new HashMap<>();

  public static Frequencies of(Stream<String> items) {
    Frequencies seen = new Frequencies();
    items.forEach(item -> seen.add(item, 1));
    return seen;
  }

  public void add(String item, double weight) {
    counts.computeIfAbsent(item, key -> new double[1])[0] += weight;
  }

  double count(String item) {
    double[] count = counts.get(item);
    return count == null ? 0 : count[0];
  }

  /** Most frequent first, and otherwise in alphabetical order. */
  public List<String> ranked() {
    return List.copyOf(top(counts.size(), 0).keySet());
  }

  /** The first of {@link #ranked} whose count is at least {@code least}, with their ranks. */
  public Map<String, Integer> top(int size, double least) {
    Map<String, Integer> ranks = new LinkedHashMap<>();
    counts.entrySet().stream()
        .filter(entry -> entry.getValue()[0] >= least)
        .sorted(
            Comparator.<Map.Entry<String, double[]>>comparingDouble(entry -> -entry.getValue()[0])
                .thenComparing(Map.Entry::getKey))
        .limit(size)
        .forEachOrdered(entry -> ranks.put(entry.getKey(), ranks.size()));
    return ranks;
  }
}
