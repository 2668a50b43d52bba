package org.jamoparser.internal.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jamoparser.core.hangul.Hangul;
import org.jamoparser.core.morph.SyllableLabel;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.network.Encoder;
import org.jamoparser.core.network.MorphemeTagger;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.CpuOps;
import org.jamoparser.internal.cpu.Workers;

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

  /** Each later block, by the last letters that some label in it needs. */
  private final Map<String, List<Block>> byLetters = new HashMap<>();

  /** The blocks that each syllable needs, found on first use. */
  private final Map<Integer, List<Block>> byCharacter = new ConcurrentHashMap<>();

  private record Block(int first, CpuMatrix weights) {}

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
      Block block = new Block(first, columns(tagger.labels().weights(), order, first, BLOCK));
      for (int i = first; i < first + block.weights().columns(); i++) {
        byLetters.computeIfAbsent(letters[order[i]], unused -> new ArrayList<>()).add(block);
      }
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
    int row = 0;
    for (int word : batch.wordOf()) {
      String form = batch.words().get(word);
      for (int i = 0; i < form.length(); i += Character.charCount(form.codePointAt(i)), row++) {
        if (Hangul.isSyllable(form.charAt(i))) {
          scoreSyllable(ops, form.charAt(i), features.rows(row, 1), scores.rows(row, 1));
        }
      }
    }
    return scores;
  }

  private void scoreSyllable(CpuOps ops, int syllable, CpuMatrix features, CpuMatrix scores) {
    List<Block> blocks = byCharacter.get(syllable);
    for (Block block : blocks == null ? findBlocks(syllable) : blocks) {
      var part =
          new CpuMatrix(scores.data, scores.offset + block.first(), 1, block.weights().columns());
      System.arraycopy(bias, block.first(), part.data, part.offset, part.columns());
      ops.packed(block.weights(), false, Workers.CALLER).addProduct(features, part);
    }
  }

  private List<Block> findBlocks(int syllable) {
    String letters = reversed(Hangul.letters(syllable));
    Map<Integer, Block> found = new HashMap<>();
    for (int length = 1; length <= letters.length(); length++) {
      for (Block block : byLetters.getOrDefault(letters.substring(0, length), List.of())) {
        found.put(block.first(), block);
      }
    }
    List<Block> blocks = List.copyOf(found.values());
    byCharacter.put(syllable, blocks);
    return blocks;
  }
}
