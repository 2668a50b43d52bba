package org.jamoparser.core.morph;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** A model's {@link SyllableLabel}s, and which may stand where. Safe to share between threads. */
final class LabelSet {
  final SyllableLabel[] labels;

  /** For each label, the tag that must come before it, or {@link #anyTag} if it begins. */
  final int[] needs;

  final int[] lastTag;
  final int anyTag;

  /** The labels that keep their character, and so fit every one. */
  private final int[] keeping;

  /** The labels that fit each UTF-16 unit, found on first use. */
  private final AtomicReferenceArray<int[]> fitting = new AtomicReferenceArray<>(1 << 16);

  /** Takes {@link SyllableLabel#line}s, of which one at least keeps its character and begins. */
  LabelSet(List<String> lines) {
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

  /** Whether a label may come after another, or first if {@code before} is negative. */
  boolean mayFollow(int before, int label) {
    return needs[label] == anyTag || (before >= 0 && needs[label] == lastTag[before]);
  }

  int[] fitting(int character) {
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
