package org.jamoparser.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;
import org.jamoparser.train.data.Frequencies;

/** Counts what goes wrong on dev, for the report. */
final class ErrorCounts {
  private ErrorCounts() {}

  /** For each gold label, how often its head or its label went wrong. */
  static List<Map<String, Object>> byLabel(
      List<TreebankSentence> dev, List<TreebankSentence> parsed) {
    List<Word> gold = words(dev);
    List<Word> system = words(parsed);
    Map<String, List<Integer>> byLabel =
        IntStream.range(0, gold.size())
            .boxed()
            .collect(
                Collectors.groupingBy(i -> gold.get(i).label(), TreeMap::new, Collectors.toList()));
    List<Map<String, Object>> errors = new ArrayList<>();
    byLabel.forEach(
        (label, words) -> {
          List<String> found =
              words.stream()
                  .filter(i -> gold.get(i).head() == system.get(i).head())
                  .map(i -> system.get(i).label())
                  .toList();
          Frequencies wrong = Frequencies.of(found.stream().filter(other -> !other.equals(label)));
          Map<String, Object> row = new LinkedHashMap<>();
          row.put("label", label);
          row.put("gold", words.size());
          row.put("wrong_head", words.size() - found.size());
          row.put("wrong_label", found.size() - Collections.frequency(found, label));
          wrong.ranked().stream().findFirst().ifPresent(other -> row.put("confused_with", other));
          errors.add(row);
        });
    return errors;
  }

  private static List<Word> words(List<TreebankSentence> sentences) {
    return sentences.stream().flatMap(sentence -> sentence.words().stream()).toList();
  }
}
