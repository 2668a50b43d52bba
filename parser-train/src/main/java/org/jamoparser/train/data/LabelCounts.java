package org.jamoparser.train.data;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jamoparser.core.vocabulary.Vocabulary;

/** Numbers labels as they are met, before it is known which are frequent enough to keep. */
final class LabelCounts {
  private final Map<String, Integer> ids = new LinkedHashMap<>();
  private final Frequencies counts = new Frequencies();

  /** Counts a label, and returns its provisional id. */
  int add(String label) {
    counts.add(label, 1);
    return ids.computeIfAbsent(label, key -> ids.size());
  }

  /** Most frequent first. */
  List<String> ranked() {
    return counts.ranked();
  }

  /** Replaces provisional ids, in place, with those of a vocabulary. */
  Consumer<int[]> renumbering(Vocabulary kept) {
    int[] finalIds = ids.keySet().stream().mapToInt(kept::indexOf).toArray();
    return values -> Arrays.setAll(values, i -> values[i] < 0 ? values[i] : finalIds[values[i]]);
  }
}
