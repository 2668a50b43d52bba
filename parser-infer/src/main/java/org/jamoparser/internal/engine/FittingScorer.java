package org.jamoparser.internal.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jamoparser.core.hangul.Hangul;
import org.jamoparser.core.morph.SyllableLabel;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.network.Dense;
import org.jamoparser.core.network.Encoder;
import org.jamoparser.core.network.MorphemeTagger;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.internal.cpu.Arena;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.CpuOps;
import org.jamoparser.internal.cpu.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Scores only the morpheme labels that may fit each character. Most labels need certain last
 * letters in a syllable, so it sorts them by those and cuts them into blocks, of which a syllable
 * needs few. The scores have the bits of {@link MorphemeTagger#scores}. Safe to share between
 * threads.
 */
final class FittingScorer {
  /** A panel of AVX2. */
  private static final int BLOCK = 32;

  private final MorphemeTagger tagger;
  private final List<String> labels = new ArrayList<>();
  private final float[] bias;

  /** The first blocks, which hold all the labels that need no letters: [features × labels]. */
  private final CpuMatrix common;

  private final List<Block> blocks = new ArrayList<>();

  /** The later blocks' places in that list, by the last letters that some label there needs. */
  private final Map<String, List<Integer>> byLetters = new HashMap<>();

  /** Those that each syllable needs, found on first use. */
  private final AtomicReferenceArray<int @Nullable []> bySyllable =
      new AtomicReferenceArray<>(Hangul.SYLLABLES);

  private record Block(int first, Dense layer) {}

  /** Takes the tagger's {@link SyllableLabel#line}s. */
  FittingScorer(MorphemeTagger tagger, List<String> lines) {
    this.tagger = tagger;
    String[] letters = new String[lines.size()];
    Integer[] order = new Integer[letters.length];
    int free = 0;
    for (int id = 0; id < letters.length; id++) {
      letters[id] = reversed(SyllableLabel.parse(lines.get(id)).lastLetters());
      order[id] = id;
      free += letters[id].isEmpty() ? 1 : 0;
    }
    Arrays.sort(order, Comparator.comparing(id -> letters[id]));
    for (int id : order) {
      labels.add(lines.get(id));
    }
    bias = columns(tagger.labels().bias(), order, 0, order.length).data;
    common =
        columns(
            tagger.labels().weights(), order, 0, Math.max(1, (free + BLOCK - 1) / BLOCK) * BLOCK);
    for (int first = common.columns(); first < order.length; first += BLOCK) {
      for (int i = first; i < Math.min(order.length, first + BLOCK); i++) {
        byLetters
            .computeIfAbsent(letters[order[i]], unused -> new ArrayList<>())
            .add(blocks.size());
      }
      Matrix weights = columns(tagger.labels().weights(), order, first, BLOCK);
      blocks.add(
          new Block(
              first, new Dense(weights, columns(tagger.labels().bias(), order, first, BLOCK))));
    }
  }

  private static String reversed(String letters) {
    return new StringBuilder(letters).reverse().toString();
  }

  /** A copy of up to {@code limit} columns, in the given order. */
  private static CpuMatrix columns(Matrix matrix, Integer[] order, int first, int limit) {
    CpuMatrix all = CpuMatrix.cpu(matrix);
    int count = Math.min(limit, order.length - first);
    float[] values = new float[all.rows() * count];
    for (int row = 0; row < all.rows(); row++) {
      for (int i = 0; i < count; i++) {
        values[row * count + i] = all.data[all.at(row) + order[first + i]];
      }
    }
    return new CpuMatrix(values, 0, all.rows(), count);
  }

  /** The labels in the order of the scores' columns. */
  List<String> labels() {
    return labels;
  }

  /** [characters of the tokens × labels]; undefined where a label does not fit its character. */
  CpuMatrix scores(CpuOps ops, Batch batch, Encoder.Words words, Matrix context) {
    CpuMatrix features = CpuMatrix.cpu(tagger.features(ops, batch, words, context));
    CpuMatrix scores = ops.scratch(features.rows(), bias.length);
    for (int row = 0; row < scores.rows(); row++) {
      System.arraycopy(bias, 0, scores.data, scores.at(row), common.columns());
    }
    ops.packed(common, false, Workers.CALLER).addProduct(features, scores);
    int[][] rows = rowsOfBlocks(batch);
    for (int b = 0; b < rows.length; b++) {
      if (rows[b].length > 0) {
        Arena.Mark mark = ops.mark();
        Block block = blocks.get(b);
        CpuMatrix part =
            CpuMatrix.cpu(block.layer().apply(ops, ops.gather(features, Rows.of(rows[b]))));
        for (int r = 0; r < part.rows(); r++) {
          int to = scores.at(rows[b][r]) + block.first();
          System.arraycopy(part.data, part.at(r), scores.data, to, part.columns());
        }
        ops.release(mark);
      }
    }
    return scores;
  }

  /** For each block, the characters that need it. */
  private int[][] rowsOfBlocks(Batch batch) {
    int[][] rows = new int[blocks.size()][batch.syllables().rows()];
    int[] counts = new int[rows.length];
    int row = 0;
    for (int word : batch.wordOf()) {
      String form = batch.words().get(word);
      for (int i = 0; i < form.length(); i += Character.charCount(form.codePointAt(i)), row++) {
        if (Hangul.isSyllable(form.charAt(i))) {
          for (int block : blocksOf(form.charAt(i))) {
            rows[block][counts[block]++] = row;
          }
        }
      }
    }
    Arrays.setAll(rows, block -> Arrays.copyOf(rows[block], counts[block]));
    return rows;
  }

  private int[] blocksOf(char syllable) {
    int[] found = bySyllable.get(Hangul.number(syllable));
    if (found == null) {
      String letters = reversed(Hangul.letters(syllable));
      Set<Integer> needed = new HashSet<>();
      for (int length = 1; length <= letters.length(); length++) {
        needed.addAll(byLetters.getOrDefault(letters.substring(0, length), List.of()));
      }
      found = needed.stream().mapToInt(Integer::intValue).toArray();
      bySyllable.set(Hangul.number(syllable), found);
    }
    return found;
  }
}
