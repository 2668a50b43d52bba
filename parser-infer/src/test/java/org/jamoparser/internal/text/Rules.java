package org.jamoparser.internal.text;

import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Segmenters without a model, for tests of what the rules alone promise. */
final class Rules {
  private static final BoundaryScorer SCORER =
      (question, features, count, prior, offset) ->
          question == BoundaryScorer.Question.TOKEN_END ? 1 : -3;

  /** Cuts off every mark that it may, and ends a sentence only where the rules do. */
  static final Segmenter ALONE = Segmenter.scoredBy(SCORER, null);

  private Rules() {}

  /** The same with a network that gives every gap these log-odds of a space. */
  static Segmenter withSpaceOdds(float odds) {
    Convolution output = Convolution.ofZeros(1, 1, GapNetwork.OUTPUTS);
    output.weights()[GapNetwork.OUTPUTS + GapNetwork.SPACE] = odds;
    NgramIndex index = new NgramIndex(new int[1]);
    return Segmenter.scoredBy(
        SCORER,
        GapNetwork.of(
            index,
            new float[index.rows() * GapNetwork.WIDTH],
            Convolution.ofZeros(2, GapNetwork.WIDTH, 1),
            Convolution.ofZeros(1, 1, 1),
            output));
  }

  static GapNetwork randomNetwork(Random random) {
    NgramIndex index = new NgramIndex(random.ints(8).toArray());
    List<Convolution> layers =
        List.of(
            Convolution.ofZeros(4, GapNetwork.WIDTH, 3),
            Convolution.ofZeros(5, 3, 3),
            Convolution.ofZeros(1, 3, GapNetwork.OUTPUTS));
    layers.forEach(layer -> randomise(layer.weights(), random));
    float[] vectors = randomise(new float[index.rows() * GapNetwork.WIDTH], random);
    return GapNetwork.of(index, vectors, layers.get(0), layers.get(1), layers.get(2));
  }

  private static float[] randomise(float[] weights, Random random) {
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (float) random.nextGaussian();
    }
    return weights;
  }

  static List<TextSentence> cut(Segmenter segmenter, Reader reader) {
    List<TextSentence> sentences = new ArrayList<>();
    segmenter.sentences(reader).forEachRemaining(sentences::add);
    return sentences;
  }

  static List<TextSentence> cut(Segmenter segmenter, String text) {
    return cut(segmenter, new StringReader(text));
  }
}
