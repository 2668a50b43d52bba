package org.jamoparser.train;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jamoparser.core.eval.Evaluation;
import org.jamoparser.core.eval.Measure;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.morph.MorphemeColumns;
import org.jamoparser.core.scheme.Calibration;
import org.jamoparser.core.scheme.Calibration.Outcome;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.core.treebank.TagColumn;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;
import org.jamoparser.internal.engine.Analysis;
import org.jamoparser.internal.pipeline.Pipeline;
import org.jamoparser.train.config.Column;
import org.jamoparser.train.report.EpochFigures;
import tools.jackson.databind.ObjectMapper;

/**
 * A model's scores on each scheme's dev set from gold tokens, by the engine that {@code jamo parse}
 * uses; and the calibrations that they call for.
 */
final class DevScore {
  /** Fewer unseen arcs than this say too little, and the calibration stays as it was. */
  private static final int FEWEST_ARCS = 1000;

  private final Map<String, Double> figures = new LinkedHashMap<>();
  private final Map<String, Calibration> calibrations = new HashMap<>();
  private final Model model;
  private final DevSets sets;

  /** The main scheme's trees. */
  private final List<TreebankSentence> mainParsed = new ArrayList<>();

  /** A scheme that the model lacks is left out, but an unnamed one stands for the main one. */
  DevScore(Model model, DevSets sets) {
    this.model = model;
    this.sets = sets;
    Pipeline pipeline =
        Pipeline.of(
            model.withSchemes(
                model.schemes().stream().map(scheme -> scheme.with(Calibration.NONE)).toList()));
    for (int i = 0; i < sets.treebanks().size(); i++) {
      DevSets.Trees dev = sets.treebanks().get(i);
      int index = model.indexOf(dev.scheme());
      index = index < 0 && i == 0 ? model.indexOf(Scheme.UNNAMED) : index;
      if (index >= 0) {
        score(model.schemes().get(index), pipeline, dev, i == 0 ? "" : "_" + dev.scheme());
      }
    }
    if (model.tagset().syllables().size() > 0 && !sets.morphemes().isEmpty()) {
      figures.put("dev_morphemes", MorphemeScore.f1(pipeline, sets.morphemes(), sets.threads()));
    }
    figures.replaceAll((name, figure) -> Math.round(100 * figure) / 100.0);
  }

  private void score(Scheme scheme, Pipeline pipeline, DevSets.Trees dev, String suffix) {
    List<TreebankSentence> gold = dev.sentences();
    List<Analysis> analyses =
        inParts(
            gold.stream().map(TreebankSentence::forms).toList(),
            sets.threads(),
            pipeline.withScheme(scheme.name())::analyseForms);
    List<TreebankSentence> parsed = suffix.isEmpty() ? mainParsed : new ArrayList<>();
    for (int s = 0; s < gold.size(); s++) {
      parsed.add(annotated(gold.get(s), analyses.get(s)));
    }
    Evaluation scores = Evaluation.of(gold, parsed, sets.metric());
    figures.put("dev_uas" + suffix, scores.f1(Measure.UAS));
    figures.put("dev_las" + suffix, scores.f1(Measure.LAS));
    if (scheme.tagset().upos().size() > 0
        && dev.columns().contains(Column.UPOS)
        && gold.stream().anyMatch(sentence -> sentence.fills(TagColumn.UPOS))) {
      figures.put("dev_upos" + suffix, scores.f1(Measure.UPOS));
    }
    if (model.tagset().syllables().size() > 0
        && dev.columns().contains(Column.MORPHEMES)
        && gold.stream()
            .flatMap(each -> each.words().stream())
            .anyMatch(MorphemeColumns::areFilled)) {
      figures.put("dev_xpos" + suffix, scores.f1(Measure.XPOS));
      figures.put("dev_lemmas" + suffix, scores.f1(Measure.LEMMAS));
    }
    calibrate(scheme, dev, analyses, suffix);
  }

  private void calibrate(Scheme scheme, DevSets.Trees dev, List<Analysis> analyses, String suffix) {
    List<Outcome> outcomes = new ArrayList<>();
    for (int s = 0; s < analyses.size(); s++) {
      Analysis found = analyses.get(s);
      TreebankSentence gold = dev.sentences().get(s);
      if (found.hasConfidence(0) && !dev.trained().contains(gold)) {
        int[] heads = gold.heads();
        for (int word = 0; word < heads.length; word++) {
          outcomes.add(new Outcome(found.confidences()[word], found.heads()[word] == heads[word]));
        }
      }
    }
    if (outcomes.size() >= FEWEST_ARCS) {
      Calibration line = Calibration.fit(outcomes);
      calibrations.put(scheme.name(), line);
      outcomes.replaceAll(raw -> new Outcome(line.apply(raw.confidence()), raw.right()));
      figures.put("calibration_error" + suffix, Calibration.error(outcomes));
    }
  }

  /** Works on equal parts of a list at once. A sentence's analysis does not depend on its part. */
  static <T, R> List<R> inParts(List<T> all, int parts, Function<List<T>, List<R>> work) {
    return IntStream.range(0, parts)
        .parallel()
        .mapToObj(
            i -> work.apply(all.subList(all.size() * i / parts, all.size() * (i + 1) / parts)))
        .flatMap(List::stream)
        .toList();
  }

  /** Returns a model of the scored one's schemes with the new calibrations. */
  Model calibrate(Model scored) {
    return scored.withSchemes(
        scored.schemes().stream()
            .map(each -> each.with(calibrations.getOrDefault(each.name(), each.calibration())))
            .toList());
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
    return ErrorCounts.byLabel(sets.treebanks().get(0).sentences(), mainParsed);
  }
}
