package org.jamoparser.core.morph;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jamoparser.core.network.Batch;

/**
 * Finds the best labels for a word's characters, such that each fits its character and a morpheme
 * keeps its tag to its end, and spells out the morphemes. Safe to share between threads.
 */
public final class MorphemeDecoder {
  private final SyllableLabel[] labels;

  /**
   * For each label, the tag that must come before it, or {@link #anyTag} if it begins a morpheme.
   */
  private final int[] needs;

  private final int[] lastTag;
  private final int anyTag;

  /** The labels that keep their character, and so fit every one. */
  private final int[] keeping;

  /** The labels that fit each UTF-16 unit, found on first use. */
  private final AtomicReferenceArray<int[]> fitting = new AtomicReferenceArray<>(1 << 16);

  /** Takes {@link SyllableLabel#line}s, of which one at least keeps its character and begins. */
  public MorphemeDecoder(List<String> lines) {
    labels = new SyllableLabel[lines.size()];
    Map<String, Integer> tags = new HashMap<>();
    int[] kept = new int[labels.length];
    int count = 0;
    for (int l = 0; l < labels.length; l++) {
      labels[l] = SyllableLabel.parse(lines.get(l));
      for (Morph piece : labels[l].pieces()) {
        tags.putIfAbsent(piece.tag(), tags.size());
      }
      if (labels[l].from().isEmpty()) {
        kept[count++] = l;
      }
    }
    keeping = Arrays.copyOf(kept, count);
    anyTag = tags.size();
    needs = new int[labels.length];
    lastTag = new int[labels.length];
    for (int l = 0; l < labels.length; l++) {
      List<Morph> pieces = labels[l].pieces();
      needs[l] = labels[l].continues() ? requireNonNull(tags.get(pieces.get(0).tag())) : anyTag;
      lastTag[l] = requireNonNull(tags.get(pieces.get(pieces.size() - 1).tag()));
    }
  }

  /**
   * Decodes a word from its character {@code first} on.
   *
   * @param word composed code points
   * @param scores from {@code at} on, [characters of the word's {@link Batch#view} × labels]
   */
  public List<Morph> decode(int[] word, int first, float[] scores, int at) {
    int[] chosen = new int[word.length];
    if (!chooseEach(word, first, scores, at, chosen)) {
      chooseTogether(word, first, scores, at, chosen);
    }
    List<Morph> morphemes = new ArrayList<>(4);
    StringBuilder text = new StringBuilder();
    String tag = null;
    for (int i = first; i < word.length; i++) {
      if (Batch.inView(i, word.length) < 0) {
        text.appendCodePoint(word[i]);
        continue;
      }
      SyllableLabel label = labels[chosen[i]];
      for (int p = 0; p < label.pieces().size(); p++) {
        if (tag != null && (p > 0 || !label.continues())) {
          morphemes.add(new Morph(text.toString(), tag));
          text.setLength(0);
        }
        tag = label.pieces().get(p).tag();
        if (p == 0) {
          label.appendFirstPiece(word[i], text);
        } else {
          text.append(label.pieces().get(p).form());
        }
      }
    }
    if (tag != null) {
      morphemes.add(new Morph(text.toString(), tag));
    }
    return morphemes;
  }

  /** Gives each character its own best label, and says whether these agree, as they mostly do. */
  private boolean chooseEach(int[] word, int first, float[] scores, int at, int[] chosen) {
    int before = anyTag;
    for (int i = first; i < word.length; i++) {
      int place = Batch.inView(i, word.length);
      if (place >= 0) {
        int row = at + place * labels.length;
        int[] candidates = fitting(word[i]);
        int best = candidates[0];
        float top = scores[row + best];
        for (int l : candidates) {
          if (scores[row + l] > top) {
            top = scores[row + l];
            best = l;
          }
        }
        if (needs[best] != anyTag && needs[best] != before) {
          return false;
        }
        chosen[i] = best;
        before = lastTag[best];
      }
    }
    return true;
  }

  /** Viterbi's search. A state is the tag so far; state {@link #anyTag} is the best of them all. */
  private void chooseTogether(int[] word, int first, float[] scores, int at, int[] chosen) {
    int[][] arrivals = new int[word.length][];
    int[] arrival = new int[anyTag + 1];
    Arrays.fill(arrival, 0, anyTag, -1);
    float[] totals = new float[anyTag + 1];
    for (int i = first; i < word.length; i++) {
      int place = Batch.inView(i, word.length);
      if (place >= 0) {
        int[] nextArrival = new int[anyTag + 1];
        Arrays.fill(nextArrival, -1);
        float[] next = new float[anyTag + 1];
        for (int l : fitting(word[i])) {
          if (arrival[needs[l]] >= 0) {
            float total = totals[needs[l]] + scores[at + place * labels.length + l];
            offer(l, total, lastTag[l], nextArrival, next);
            offer(l, total, anyTag, nextArrival, next);
          }
        }
        arrivals[i] = nextArrival;
        arrival = nextArrival;
        totals = next;
      }
    }
    for (int i = word.length - 1, state = anyTag; i >= first; i--) {
      if (arrivals[i] != null) {
        chosen[i] = arrivals[i][state];
        state = needs[chosen[i]];
      }
    }
  }

  private static void offer(int label, float total, int state, int[] arrival, float[] totals) {
    if (arrival[state] < 0 || total > totals[state]) {
      arrival[state] = label;
      totals[state] = total;
    }
  }

  private int[] fitting(int character) {
    if (character >= fitting.length()) {
      return keeping;
    }
    int[] known = fitting.get(character);
    if (known == null) {
      known = new int[labels.length];
      int count = 0;
      for (int l = 0; l < labels.length; l++) {
        if (labels[l].fits(character)) {
          known[count++] = l;
        }
      }
      known = count == keeping.length ? keeping : Arrays.copyOf(known, count);
      fitting.set(character, known);
    }
    return known;
  }
}
