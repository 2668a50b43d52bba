package org.jamoparser.cli.treebank;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jamoparser.core.eval.Counts;
import org.jamoparser.core.eval.Evaluation;
import org.jamoparser.core.eval.Measure;
import org.jamoparser.core.eval.Metric;
import org.jamoparser.core.scheme.Calibration;
import org.jamoparser.core.treebank.HeldOut;
import org.jspecify.annotations.Nullable;

/**
 * All that {@code jamo eval} says; its JSON is this record's.
 *
 * @param all null for a column that gold lacks or that the system did not predict
 * @param unseen the scores on the sentences that are not in the training data
 * @param against UAS and LAS beside another system's
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ScoreReport(
    String metric,
    Map<String, @Nullable Number> all,
    @Nullable Map<String, @Nullable Number> unseen,
    @Nullable Map<String, Comparison> against,
    Map<String, Counts> labels) {

  public static ScoreReport of(
      Metric metric, Evaluation system, @Nullable HeldOut trained, @Nullable Evaluation other) {
    return new ScoreReport(
        key(metric),
        scores(system),
        trained == null ? null : scores(system.only(sentence -> !trained.contains(sentence))),
        other == null ? null : comparisons(system, other),
        system.byLabel());
  }

  private static Map<String, @Nullable Number> scores(Evaluation evaluation) {
    Map<String, @Nullable Number> scores = new LinkedHashMap<>();
    scores.put("gold_sentences", evaluation.counts(Measure.SENTENCES).gold());
    scores.put("gold_words", evaluation.counts(Measure.WORDS).gold());
    for (Measure measure : Measure.values()) {
      scores.put(key(measure), evaluation.isScored(measure) ? evaluation.f1(measure) : null);
    }
    List<Calibration.Outcome> outcomes = evaluation.outcomes();
    if (!outcomes.isEmpty()) {
      scores.put("ece", Calibration.error(outcomes));
    }
    return scores;
  }

  private static Map<String, Comparison> comparisons(Evaluation system, Evaluation other) {
    Map<String, Comparison> comparisons = new LinkedHashMap<>();
    for (Measure measure : List.of(Measure.UAS, Measure.LAS)) {
      comparisons.put(
          key(measure), Comparison.of(system.bySentence(measure), other.bySentence(measure)));
    }
    return comparisons;
  }

  private static String key(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  /** Returns the report as tables. */
  public String text() {
    StringBuilder text = new StringBuilder("%-16s%9s".formatted("metric: " + metric, "all"));
    text.append(unseen == null ? "\n" : "   unseen\n");
    all.forEach(
        (name, score) -> {
          text.append("%-16s".formatted(title(name))).append(cell(score));
          text.append(unseen == null ? "" : cell(unseen.get(name))).append('\n');
        });
    if (against != null) {
      text.append("\nagainst             other  difference      95% interval        p\n");
      against.forEach(
          (name, c) ->
              text.append(
                  "%-16s%9.2f%+12.2f  %+6.2f to %+6.2f%9s\n"
                      .formatted(
                          title(name),
                          c.other(),
                          c.difference(),
                          c.low(),
                          c.high(),
                          c.p() < 0.0001 ? "<0.0001" : "%.4f".formatted(c.p()))));
    }
    text.append("\nlabel                gold   system  correct  precision   recall       F1");
    labels.forEach(
        (label, c) ->
            text.append(
                "\n%-16s%9d%9d%9d%11.2f%9.2f%9.2f"
                    .formatted(
                        label,
                        c.gold(),
                        c.system(),
                        c.correct(),
                        c.precision(),
                        c.recall(),
                        c.f1())));
    return text.toString();
  }

  private static String title(String key) {
    return key.matches("[ux]pos|[ul]as|ece") ? key.toUpperCase(Locale.ROOT) : key.replace('_', ' ');
  }

  private static String cell(@Nullable Number value) {
    if (value == null) {
      return "%9s".formatted("-");
    }
    return value instanceof Integer count
        ? "%9d".formatted(count)
        : "%9.2f".formatted(value.doubleValue());
  }
}
