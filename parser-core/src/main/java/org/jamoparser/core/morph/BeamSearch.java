package org.jamoparser.core.morph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the labels of a run of characters whose cost, from the network and the {@link Grammar}
 * together, is least. The network must see every one of the characters.
 */
final class BeamSearch {

  /**
   * The network is unsure of one or two syllables at most, so a few readings of each are enough.
   */
  private static final int WIDTH = 12;

  private static final int LABELS_TRIED = 10;

  /** In nats: enough that a label under the right tag wins where there is one. */
  private static final float STAND_IN = 1;

  private static final float[] BOUNDS = {2, 8, Float.MAX_VALUE};

  private final ScoredWord word;
  private final Grammar grammar;
  private final int from;
  private final int to;
  private final @Nullable Morph given;

  /**
   * Morphemes, and what speaks against them.
   *
   * @param cost in nats: 0 for each character's best label and no penalty
   */
  record Reading(List<Morph> morphemes, float cost) {}

  /** Labels for the first characters. The last morpheme may go on, so it has not been judged. */
  private record Hypothesis(int[] labels, List<Morph> morphemes, float cost) {}

  private record Candidate(int label, float cost) {}

  /** {@code given} is a morpheme that must come first, and end in the character {@code from}. */
  BeamSearch(ScoredWord word, Grammar grammar, int from, int to, @Nullable Morph given) {
    this.word = word;
    this.grammar = grammar;
    this.from = from;
    this.to = to;
    this.given = given;
  }

  /** The best reading that the search meets. A bound only saves work, so tight ones come first. */
  @Nullable Reading best() {
    Reading found = null;
    for (int i = 0; found == null && i < BOUNDS.length; i++) {
      found = under(BOUNDS[i]);
    }
    return found;
  }

  /** The best reading that costs less than {@code bound}, if the search meets one. */
  @Nullable Reading under(float bound) {
    List<Hypothesis> beam = List.of(new Hypothesis(new int[0], List.of(), 0));
    for (int position = from; position < to; position++) {
      List<Candidate> candidates = candidates(position, bound);
      List<Hypothesis> next = new ArrayList<>();
      for (Hypothesis before : beam) {
        int tried = 0;
        for (Candidate candidate : candidates) {
          if (before.cost() + candidate.cost() >= bound || tried == LABELS_TRIED) {
            break;
          }
          if (allows(before, candidate.label())) {
            tried++;
            next.add(extend(before, candidate, position == to - 1));
          }
        }
      }
      next.removeIf(hypothesis -> hypothesis.cost() >= bound);
      next.sort(Comparator.comparingDouble(Hypothesis::cost));
      beam = next.subList(0, Math.min(WIDTH, next.size()));
    }
    return beam.isEmpty() ? null : new Reading(beam.get(0).morphemes(), beam.get(0).cost());
  }

  private List<Candidate> candidates(int position, float bound) {
    int row = word.row(position);
    float top = word.scores()[row + word.best(position)];
    List<Candidate> candidates = new ArrayList<>();
    for (int label : word.set().fitting(word.characters()[position])) {
      if (top - word.scores()[row + label] < bound) {
        candidates.add(new Candidate(label, top - word.scores()[row + label]));
      }
    }
    candidates.sort(Comparator.comparingDouble(Candidate::cost));
    return candidates;
  }

  private boolean allows(Hypothesis before, int id) {
    int count = before.labels().length;
    SyllableLabel label = word.set().labels[id];
    if (given != null && count == 0) {
      StringBuilder piece = new StringBuilder();
      label.appendFirstPiece(word.characters()[from], piece);
      return piece.length() == 1
          && given.form().endsWith(piece.toString())
          && Sejong.kind(label.pieces().get(0).tag()) == Sejong.kind(given.tag());
    }
    boolean lengthensGiven = given != null && before.morphemes().size() == 1 && label.continues();
    int last = count == 0 ? -1 : before.labels()[count - 1];
    return !lengthensGiven
        && (word.set().mayFollow(last, id)
            || (last >= 0 && standsIn(word.set().labels[last], label)));
  }

  /**
   * A rare fusion has no label under every tag, so one under a like tag may stand in for it: 든 as 들
   * and the start of an EC serves in 힘든데 too, where 데 ends an EF.
   */
  private boolean standsIn(SyllableLabel before, SyllableLabel label) {
    String open = before.pieces().get(before.pieces().size() - 1).tag();
    return word.sejong()
        && Sejong.kind(open) == Sejong.kind(label.pieces().get(0).tag())
        && !(before.isPlain() && label.isPlain());
  }

  private Hypothesis extend(Hypothesis before, Candidate candidate, boolean last) {
    int[] labels = Arrays.copyOf(before.labels(), before.labels().length + 1);
    labels[labels.length - 1] = candidate.label();
    List<Morph> morphemes = MorphemeDecoder.spell(word, from, labels);
    if (given != null) {
      morphemes.set(0, given);
    }
    float cost = before.cost() + candidate.cost();
    if (labels.length > 1 && !word.set().mayFollow(labels[labels.length - 2], candidate.label())) {
      cost += STAND_IN;
    }
    int complete = morphemes.size() - (last ? 0 : 1);
    for (int i = Math.max(0, before.morphemes().size() - 1); i < complete; i++) {
      cost += grammar.penaltyInPlace(word.characters(), morphemes, i);
      cost +=
          given != null && i == 0 ? 0 : grammar.lexicalPenalty(word.characters(), morphemes.get(i));
    }
    return new Hypothesis(labels, morphemes, cost);
  }
}
