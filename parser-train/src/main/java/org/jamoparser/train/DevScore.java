package org.jamoparser.train;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jamoparser.core.eval.Evaluation;
import org.jamoparser.core.eval.Measure;
import org.jamoparser.core.eval.Metric;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;
import org.jamoparser.internal.engine.Analysis;
import org.jamoparser.internal.engine.Engine;
import org.jamoparser.internal.engine.Tokens;

/** A model's scores on the dev set's gold tokens, from the engine that {@code jamo parse} uses. */
final class DevScore {
  private final Map<String, Double> figures = new LinkedHashMap<>();
  private final double las;
  private final List<TreebankSentence> dev;
  private final List<TreebankSentence> parsed = new ArrayList<>();

  DevScore(Model model, List<TreebankSentence> dev, Metric metric) {
    this.dev = dev;
    List<Analysis> analyses =
        new Engine(model)
            .analyse(dev.stream().map(sentence -> new Tokens(sentence.forms())).toList());
    for (int s = 0; s < dev.size(); s++) {
      parsed.add(annotated(dev.get(s), analyses.get(s)));
    }
    Evaluation scores = Evaluation.of(dev, parsed, metric);
    las = scores.f1(Measure.LAS);
    figures.put("dev_uas", scores.f1(Measure.UAS));
    figures.put("dev_las", las);
    if (model.tagset().upos().size() > 0) {
      figures.put("dev_upos", scores.f1(Measure.UPOS));
    }
    if (model.tagset().syllables().size() > 0) {
      figures.put("dev_xpos", scores.f1(Measure.XPOS));
      figures.put("dev_lemmas", scores.f1(Measure.LEMMAS));
    }
    figures.replaceAll((name, figure) -> Math.round(100 * figure) / 100.0);
  }

  private static TreebankSentence annotated(TreebankSentence sentence, Analysis analysis) {
    List<Word> words = new ArrayList<>();
    for (String form : sentence.forms()) {
      words.add(
          analysis.annotate(Word.bare(form, Word.EMPTY, Word.EMPTY), words.size(), true, true));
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

  List<Map<String, Object>> errors() {
    return ErrorCounts.byLabel(dev, parsed);
  }
}
