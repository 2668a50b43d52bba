package org.jamoparser.train;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jamoparser.core.eval.Evaluation;
import org.jamoparser.core.eval.Measure;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.morph.MorphemeColumns;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;
import org.jamoparser.internal.engine.Analysis;
import org.jamoparser.internal.engine.Tokens;
import org.jamoparser.internal.pipeline.Pipeline;
import org.jamoparser.train.config.Column;
import org.jamoparser.train.report.EpochFigures;

/** A model's scores on the dev set's gold tokens, from the engine that {@code jamo parse} uses. */
final class DevScore {
  private final Map<String, Double> figures = new LinkedHashMap<>();
  private final List<TreebankSentence> dev;
  private final List<TreebankSentence> parsed = new ArrayList<>();

  DevScore(Model model, DevSets sets) {
    dev = sets.treebank();
    Pipeline pipeline = Pipeline.of(model);
    List<Analysis> analyses =
        pipeline
            .engine()
            .analyse(dev.stream().map(sentence -> new Tokens(sentence.forms())).toList());
    for (int s = 0; s < dev.size(); s++) {
      parsed.add(annotated(dev.get(s), analyses.get(s)));
    }
    Evaluation scores = Evaluation.of(dev, parsed, sets.metric());
    figures.put("dev_uas", scores.f1(Measure.UAS));
    figures.put("dev_las", scores.f1(Measure.LAS));
    if (model.tagset().upos().size() > 0
        && sets.columns().contains(Column.UPOS)
        && has(word -> !word.upos().equals(Word.EMPTY))) {
      figures.put("dev_upos", scores.f1(Measure.UPOS));
    }
    boolean splits = model.tagset().syllables().size() > 0;
    if (splits && sets.columns().contains(Column.MORPHEMES) && has(MorphemeColumns::areFilled)) {
      figures.put("dev_xpos", scores.f1(Measure.XPOS));
      figures.put("dev_lemmas", scores.f1(Measure.LEMMAS));
    }
    if (splits && !sets.morphemes().isEmpty()) {
      figures.put("dev_morphemes", MorphemeScore.f1(pipeline, sets.morphemes()));
    }
    figures.replaceAll((name, figure) -> Math.round(100 * figure) / 100.0);
  }

  private boolean has(Predicate<Word> column) {
    return dev.stream().flatMap(sentence -> sentence.words().stream()).anyMatch(column);
  }

  EpochFigures summary() {
    return new EpochFigures(new ObjectMapper().valueToTree(figures));
  }

  private static TreebankSentence annotated(TreebankSentence sentence, Analysis analysis) {
    List<Word> words = new ArrayList<>();
    for (String form : sentence.forms()) {
      words.add(
          analysis.annotate(Word.bare(form, Word.EMPTY, Word.EMPTY), words.size(), true, true));
    }
    return sentence.withWords(words);
  }

  /** Percentages, by their names in metrics.jsonl. */
  Map<String, Double> figures() {
    return figures;
  }

  List<Map<String, Object>> errors() {
    return ErrorCounts.byLabel(dev, parsed);
  }
}
