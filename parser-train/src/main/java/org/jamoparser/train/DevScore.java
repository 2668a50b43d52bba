package org.jamoparser.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jamoparser.core.eval.Evaluation;
import org.jamoparser.core.eval.Metric;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;
import org.jamoparser.internal.engine.Analysis;
import org.jamoparser.internal.engine.Engine;
import org.jamoparser.internal.engine.Tokens;
import org.jamoparser.train.data.Frequencies;

/** A model's scores on the dev set's gold tokens, from the engine that {@code jamo parse} uses. */
final class DevScore {
  private final List<Word> gold;
  private final List<Word> system;
  private final Map<String, Double> figures = new LinkedHashMap<>();
  private final double las;

  DevScore(Model model, List<TreebankSentence> dev, Metric metric) {
    List<Analysis> analyses =
        new Engine(model)
            .analyse(dev.stream().map(sentence -> new Tokens(sentence.forms())).toList());
    List<TreebankSentence> parsed = new ArrayList<>();
    for (int s = 0; s < dev.size(); s++) {
      parsed.add(annotated(dev.get(s), analyses.get(s)));
    }
    gold = dev.stream().flatMap(sentence -> sentence.words().stream()).toList();
    system = parsed.stream().flatMap(sentence -> sentence.words().stream()).toList();
    Evaluation scores = Evaluation.of(dev, parsed, metric);
    las = scores.las();
    figures.put("dev_uas", scores.uas());
    figures.put("dev_las", las);
    if (model.tagset().upos().size() > 0) {
      figures.put("dev_upos", scores.upos());
    }
    if (model.tagset().syllables().size() > 0) {
      figures.put("dev_xpos", scores.xpos());
      figures.put("dev_lemmas", scores.lemmas());
    }
    figures.replaceAll((name, figure) -> Math.round(100 * figure) / 100.0);
  }

  private static TreebankSentence annotated(TreebankSentence sentence, Analysis analysis) {
    List<Word> words = new ArrayList<>();
    for (String form : sentence.forms()) {
      int i = words.size();
      List<Morph> morphemes =
          analysis.morphemes() == null ? List.of() : analysis.morphemes().get(i);
      String lemma = morphemes.stream().map(Morph::form).collect(Collectors.joining("+"));
      String xpos = morphemes.stream().map(Morph::tag).collect(Collectors.joining("+"));
      String upos = analysis.upos() == null ? Word.EMPTY : analysis.upos().get(i);
      words.add(
          new Word(
              form,
              lemma,
              upos,
              xpos,
              Word.EMPTY,
              analysis.heads()[i],
              analysis.labels().get(i),
              Word.EMPTY,
              Word.EMPTY));
    }
    return sentence.withWords(words);
  }

  double las() {
    return las;
  }

  /** Percentages, by their names in metrics.jsonl. */
  Map<String, Double> figures() {
    return figures;
  }

  /** For each gold label, how often its head or its label went wrong, as the report reads it. */
  List<Map<String, Object>> errors() {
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
}
