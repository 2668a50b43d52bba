package org.jamoparser.train.data;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jamoparser.core.network.Vocabulary;

/** Counts strings, and numbers them by falling frequency. */
public final class Frequencies {
  private final Map<String, Integer> counts = new HashMap<>();

  public static Frequencies of(Stream<String> items) {
    Frequencies seen = new Frequencies();
    items.forEach(seen::add);
    return seen;
  }

  void add(String item) {
    counts.merge(item, 1, Integer::sum);
  }

  int count(String item) {
    return counts.getOrDefault(item, 0);
  }

  /** Most frequent first, and otherwise in alphabetical order. */
  public List<String> ranked() {
    return counts.keySet().stream()
        .sorted(Comparator.comparing((String item) -> -count(item)).thenComparing(item -> item))
        .toList();
  }

  /** The entries of a vocabulary under their old numbers, then those items that it lacks. */
  static Vocabulary extend(Vocabulary known, Collection<String> items) {
    Set<String> all = new LinkedHashSet<>(known.entries());
    all.addAll(items);
    return Vocabulary.of(all);
  }
}
