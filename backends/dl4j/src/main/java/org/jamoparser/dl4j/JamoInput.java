package org.jamoparser.dl4j;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.morph.WordView;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/**
 * Turns text into the features that {@link JamoEncoder} takes. A word is {@link #SIZE} numbers:
 * each of its code points plus one, then zeros. So no normaliser may touch them.
 *
 * <p>Words are read as the parser reads them: in NFC, in lower case and usual widths, and without
 * the middle of one that has more than {@link #SIZE} characters.
 */
public final class JamoInput {
  public static final int SIZE = 2 * WordView.EDGE;

  private JamoInput() {}

  /** For {@code setInputType}, in a network that takes {@link #words}. */
  public static InputType wordType() {
    return InputType.feedForward(SIZE);
  }

  /** For {@code setInputType}, in a network that takes {@link #sentences}. */
  public static InputType sentenceType() {
    return InputType.recurrent(SIZE);
  }

  /** [words × SIZE]. An empty word is padding, and its vector is zero. */
  public static INDArray words(List<String> words) {
    if (words.isEmpty()) {
      throw new JamoException("JamoInput needs at least one word, but got none");
    }
    float[] codes = new float[words.size() * SIZE];
    for (int w = 0; w < words.size(); w++) {
      int[] codePoints = WordView.of(words.get(w)).codePoints().toArray();
      for (int i = 0; i < codePoints.length; i++) {
        codes[w * SIZE + i] = codePoints[i] + 1;
      }
    }
    return Nd4j.create(codes, new long[] {words.size(), SIZE}, DataType.FLOAT);
  }

  /** [sentences × SIZE × steps], padded to the longest sentence. */
  public static INDArray sentences(List<List<String>> sentences) {
    int steps = longest(sentences);
    List<String> padded = new ArrayList<>();
    for (List<String> sentence : sentences) {
      for (int step = 0; step < steps; step++) {
        padded.add(step < sentence.size() ? sentence.get(step) : "");
      }
    }
    return words(padded).reshape(sentences.size(), steps, SIZE).permute(0, 2, 1).dup();
  }

  /** [sentences × steps]: the feature mask for {@link #sentences}, 1 at each word. */
  public static INDArray mask(List<List<String>> sentences) {
    float[][] mask = new float[sentences.size()][longest(sentences)];
    for (int s = 0; s < mask.length; s++) {
      Arrays.fill(mask[s], 0, sentences.get(s).size(), 1);
    }
    return Nd4j.createFromArray(mask);
  }

  private static int longest(List<List<String>> sentences) {
    return sentences.stream().mapToInt(List::size).max().orElse(0);
  }

  /** The words of either kind of features, sentence by sentence, with "" for padding. */
  static List<String> decode(INDArray features) {
    if (features.rank() < 2 || features.rank() > 3 || features.size(1) != SIZE) {
      throw notOurs("the shape " + Arrays.toString(features.shape()));
    }
    INDArray byWord = features.rank() == 2 ? features : features.permute(0, 2, 1);
    float[] codes = byWord.dup('c').data().asFloat();
    List<String> words = new ArrayList<>();
    for (int start = 0; start < codes.length; start += SIZE) {
      StringBuilder word = new StringBuilder();
      for (int i = start; i < start + SIZE && codes[i] != 0; i++) {
        int code = (int) codes[i];
        if (code != codes[i] || !Character.isValidCodePoint(code - 1)) {
          throw notOurs("the value " + codes[i]);
        }
        word.appendCodePoint(code - 1);
      }
      words.add(word.toString());
    }
    return words;
  }

  private static JamoException notOurs(String found) {
    return new JamoException(
        "JamoEncoder needs the features of JamoInput, unscaled, but got " + found);
  }
}
