package org.jamoparser.core.eval;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.eval.Layout.Placed;
import org.jamoparser.core.scheme.Calibration;
import org.jamoparser.core.treebank.TagColumn;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;

/**
 * A system's scores: F1, as percentages. Words are paired by their place in the text, so the system
 * may have split words and sentences in its own way.
 */
public final class Evaluation {
  /** What lies within one gold sentence's stretch of the text. */
  private static final class Tally {
    final TreebankSentence sentence;
    final List<String> goldLabels = new ArrayList<>();
    final List<String> systemLabels = new ArrayList<>();
    final List<String> correctLabels = new ArrayList<>();
    final List<Calibration.Outcome> outcomes = new ArrayList<>();
    final int[] correct = new int[Measure.values().length];
    int systemSentences;

    Tally(TreebankSentence sentence) {
      this.sentence = sentence;
    }

    @SuppressWarnings("EnumOrdinal")
    void mark(Measure measure, boolean right) {
      correct[measure.ordinal()] += right ? 1 : 0;
    }

    @SuppressWarnings("EnumOrdinal")
    Counts counts(Measure measure) {
      int right = correct[measure.ordinal()];
      return measure == Measure.SENTENCES
          ? new Counts(1, systemSentences, right)
          : new Counts(goldLabels.size(), systemLabels.size(), right);
    }
  }

  private static final Map<Measure, TagColumn> COLUMNS =
      Map.of(
          Measure.LEMMAS,
          TagColumn.LEMMA,
          Measure.UPOS,
          TagColumn.UPOS,
          Measure.XPOS,
          TagColumn.XPOS);

  private static final Pattern CONFIDENCE =
      Pattern.compile("(?:^|\\|)Confidence=(0(?:\\.\\d+)?|1(?:\\.0+)?)(?:$|\\|)");

  private final List<Tally> tallies;
  private final Set<Measure> unscored;

  private Evaluation(List<Tally> tallies, Set<Measure> unscored) {
    this.unscored = unscored;
    this.tallies = tallies;
  }

  /**
   * Scores the trees of {@code system} against those of {@code gold}.
   *
   * @throws JamoException if the two do not spell the same text
   */
  public static Evaluation of(
      List<TreebankSentence> gold, List<TreebankSentence> system, Metric metric) {
    Layout expected = new Layout(gold);
    Layout actual = new Layout(system);
    int[] goldOf = Alignment.of(expected, actual);
    List<Tally> tallies = gold.stream().map(Tally::new).toList();
    for (Tally tally : tallies) {
      tally.sentence.words().stream()
          .filter(metric::scores)
          .forEach(word -> tally.goldLabels.add(metric.label(word)));
    }
    for (int s = 0; s < system.size(); s++) {
      int g = expected.sentenceAt(actual.starts[s]);
      Tally tally = tallies.get(g);
      tally.systemSentences++;
      tally.mark(
          Measure.SENTENCES, Arrays.equals(expected.starts, g, g + 2, actual.starts, s, s + 2));
    }
    for (int w = 0; w < goldOf.length; w++) {
      Placed guess = actual.words.get(w);
      if (!metric.scores(guess.word())) {
        continue;
      }
      Tally tally = tallies.get(expected.sentenceAt(guess.start()));
      tally.systemLabels.add(metric.label(guess.word()));
      if (goldOf[w] != Alignment.UNPAIRED) {
        Placed truth = expected.words.get(goldOf[w]);
        int head = guess.head() == Layout.ROOT ? Layout.ROOT : goldOf[guess.head()];
        compare(truth.word(), guess.word(), head == truth.head(), metric, tally);
      }
    }
    return new Evaluation(tallies, unscored(gold, system));
  }

  private static Set<Measure> unscored(List<TreebankSentence> gold, List<TreebankSentence> system) {
    Set<Measure> measures = EnumSet.noneOf(Measure.class);
    COLUMNS.forEach(
        (measure, column) -> {
          if (gold.stream().noneMatch(sentence -> sentence.fills(column))
              || system.stream().noneMatch(sentence -> sentence.fills(column))
              || system.stream().anyMatch(sentence -> sentence.isNotPredicted(column))) {
            measures.add(measure);
          }
        });
    return measures;
  }

  private static void compare(
      Word truth, Word guess, boolean attached, Metric metric, Tally tally) {
    boolean labelled = attached && metric.label(truth).equals(metric.label(guess));
    tally.mark(Measure.WORDS, true);
    tally.mark(Measure.UPOS, truth.upos().equals(guess.upos()));
    tally.mark(Measure.XPOS, truth.xpos().equals(guess.xpos()));
    tally.mark(
        Measure.LEMMAS, truth.lemma().equals(Word.EMPTY) || truth.lemma().equals(guess.lemma()));
    tally.mark(Measure.UAS, attached);
    Matcher confidence = CONFIDENCE.matcher(guess.misc());
    if (confidence.find()) {
      tally.outcomes.add(new Calibration.Outcome(Float.parseFloat(confidence.group(1)), attached));
    }
    tally.mark(Measure.LAS, labelled);
    if (labelled) {
      tally.correctLabels.add(metric.label(truth));
    }
  }

  /** Returns the scores on some of the gold sentences, such as those not seen in training. */
  public Evaluation only(Predicate<TreebankSentence> gold) {
    return new Evaluation(
        tallies.stream().filter(tally -> gold.test(tally.sentence)).toList(), unscored);
  }

  /** Returns false for a column that gold lacks or that the system did not predict. */
  public boolean isScored(Measure measure) {
    return !unscored.contains(measure);
  }

  public Counts counts(Measure measure) {
    return Counts.sum(bySentence(measure));
  }

  public double f1(Measure measure) {
    return counts(measure).f1();
  }

  /** Returns each paired word's {@code Confidence} from MISC, and whether its head is right. */
  public List<Calibration.Outcome> outcomes() {
    return tallies.stream().flatMap(tally -> tally.outcomes.stream()).toList();
  }

  /** Returns the counts within each gold sentence, in order. */
  public List<Counts> bySentence(Measure measure) {
    return tallies.stream().map(tally -> tally.counts(measure)).toList();
  }

  /** Returns the counts of labelled arcs for each label. */
  public SortedMap<String, Counts> byLabel() {
    SortedMap<String, Counts> labels = new TreeMap<>();
    for (Tally tally : tallies) {
      tally.goldLabels.forEach(label -> labels.merge(label, new Counts(1, 0, 0), Counts::plus));
      tally.systemLabels.forEach(label -> labels.merge(label, new Counts(0, 1, 0), Counts::plus));
      tally.correctLabels.forEach(label -> labels.merge(label, new Counts(0, 0, 1), Counts::plus));
    }
    return labels;
  }
}
