package org.jamoparser.internal.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.network.Encoder;
import org.jamoparser.core.network.Noise;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.internal.cpu.Arena;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.CpuOps;

/** {@link Encoder#words}, with frequent words and characters taken from caches. */
final class CachedWords {
  /** Enough for all the syllables of everyday Korean. */
  private static final int CHARACTERS = 2560;

  /** Longer words are rare, and would make an entry's size hard to bound. */
  private static final int LONGEST_WORD = 6;

  private final Encoder encoder;
  private final int characterWidth;
  private final int wordWidth;
  private final int syllableWidth;
  private final RowCache<Integer> characters;
  private final RowCache<String> words;

  CachedWords(Encoder encoder, Architecture sizes, long bytes) {
    this.encoder = encoder;
    characterWidth = 8 * sizes.spelling();
    // A small heap has room for the commonest syllables alone.
    characters = new RowCache<>((int) Math.min(CHARACTERS, bytes / (4L * characterWidth + 1)));
    wordWidth = 8 * sizes.hidden();
    syllableWidth = sizes.syllable();
    words = new RowCache<>((int) (bytes / (4L * (wordWidth + 3 * syllableWidth))));
  }

  int wordWidth() {
    return wordWidth;
  }

  /** An entry is a word's row of inputs, then the rows of its syllables. */
  Encoder.Words of(CpuOps ops, Batch batch) {
    Sequences spellings = batch.spellings();
    CpuMatrix inputs = ops.scratch(spellings.count(), wordWidth);
    CpuMatrix syllables = ops.scratch(spellings.rows(), syllableWidth);
    List<String> missing = new ArrayList<>();
    int[] places = new int[spellings.count()];
    for (int w = 0; w < places.length; w++) {
      String word = batch.words().get(w);
      float[] entry = words.get(word);
      if (entry == null) {
        places[missing.size()] = w;
        missing.add(word);
      } else {
        System.arraycopy(entry, 0, inputs.data, inputs.at(w), wordWidth);
        System.arraycopy(
            entry,
            wordWidth,
            syllables.data,
            syllables.at(spellings.start(w)),
            entry.length - wordWidth);
      }
    }
    Arena.Mark mark = ops.mark();
    if (!missing.isEmpty()) {
      Encoder.Words found =
          encoder.words(ops, missing, Noise.NONE, (unused, keys) -> characters(ops, keys));
      CpuMatrix foundInputs = CpuMatrix.cpu(found.inputs());
      CpuMatrix foundSyllables =
          found.syllables() == null ? syllables : CpuMatrix.cpu(found.syllables());
      for (int m = 0, row = 0; m < missing.size(); row += spellings.length(places[m++])) {
        int w = places[m];
        int at = syllables.at(spellings.start(w));
        int size = spellings.length(w) * syllableWidth;
        System.arraycopy(foundInputs.data, foundInputs.at(m), inputs.data, inputs.at(w), wordWidth);
        System.arraycopy(foundSyllables.data, foundSyllables.at(row), syllables.data, at, size);
        if (spellings.length(w) <= LONGEST_WORD) {
          words.offer(
              missing.get(m),
              () -> {
                float[] entry = new float[wordWidth + size];
                System.arraycopy(inputs.data, inputs.at(w), entry, 0, wordWidth);
                System.arraycopy(syllables.data, at, entry, wordWidth, size);
                return entry;
              });
        }
      }
    }
    ops.release(mark);
    return new Encoder.Words(inputs, syllableWidth == 0 ? null : syllables);
  }

  private Matrix characters(CpuOps ops, int[] keys) {
    CpuMatrix inputs = ops.scratch(keys.length, characterWidth);
    int[] missing = new int[keys.length];
    int[] places = new int[keys.length];
    int count = 0;
    for (int i = 0; i < keys.length; i++) {
      float[] entry = characters.get(keys[i]);
      if (entry == null) {
        places[count] = i;
        missing[count++] = keys[i];
      } else {
        System.arraycopy(entry, 0, inputs.data, inputs.at(i), characterWidth);
      }
    }
    if (count > 0) {
      CpuMatrix found =
          CpuMatrix.cpu(encoder.wordEncoder().characterInputs(ops, Arrays.copyOf(missing, count)));
      for (int m = 0; m < count; m++) {
        int at = found.at(m);
        System.arraycopy(found.data, at, inputs.data, inputs.at(places[m]), characterWidth);
        characters.offer(missing[m], () -> Arrays.copyOfRange(found.data, at, at + characterWidth));
      }
    }
    return inputs;
  }
}
