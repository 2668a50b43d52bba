package org.jamoparser.train.segment;

import static org.jamoparser.internal.text.GapNetwork.OUTPUTS;
import static org.jamoparser.internal.text.GapNetwork.SPACE;
import static org.jamoparser.internal.text.GapNetwork.WIDTH;
import static org.jamoparser.internal.text.UnspacedText.FEATURES;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import org.jamoparser.internal.cpu.Kernels;
import org.jamoparser.internal.text.GapNetwork;
import org.jamoparser.internal.text.NgramIndex;
import org.jamoparser.train.segment.GapBatch.Answer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Trains the {@link GapNetwork} on retyped raw text, by cross-entropy: the layers with Adam, and
 * the n-grams' vectors with AdaGrad, one accumulator a vector.
 */
final class NetworkTrainer {
  private static final Logger LOG = LoggerFactory.getLogger(NetworkTrainer.class);

  private static final int LOWER_WINDOW = 4;
  private static final int LOWER_UNITS = 32;
  private static final int UPPER_WINDOW = 5;
  private static final int UPPER_UNITS = 32;

  /** In characters. */
  private static final int BATCH = 800;

  private static final float LAYER_RATE = 0.003f;
  private static final float VECTOR_RATE = 0.15f;

  /** Starts each accumulator, so that a vector's first slight error does not move it far. */
  private static final float FIRST_SQUARE = 0.05f;

  /** How much a casual writer's no counts where the network says yes. */
  private static final float DOUBT = 0.25f;

  /** The n-grams are chosen from so many passages. */
  private static final int COUNTED = 250_000;

  private static final int REPORTS = 10;

  private final Kernels kernels = Kernels.fastest();
  private final NgramIndex index;
  private final TrainedConvolution lower;
  private final TrainedConvolution upper;
  private final TrainedConvolution output;
  private final int reachBack;
  private final GapBatch batch;

  /** [rows + 1][WIDTH]. The last row stands for no n-gram, and stays zero. */
  private final float[] vectors;

  private final float[] squares;

  // Each layer's values, [rows][units], and their gradients.
  private float[][] values = new float[4][0];
  private float[][] errors = new float[4][0];

  private NetworkTrainer(NgramIndex index, Random random) {
    this.index = index;
    lower = new TrainedConvolution(LOWER_WINDOW, WIDTH, LOWER_UNITS, kernels, random);
    upper = new TrainedConvolution(UPPER_WINDOW, LOWER_UNITS, UPPER_UNITS, kernels, random);
    output = new TrainedConvolution(1, UPPER_UNITS, OUTPUTS, kernels, random);
    reachBack = GapNetwork.reachBack(lower.layer, upper.layer);
    batch = new GapBatch(index, reachBack + 1, random);
    vectors = new float[(index.rows() + 1) * WIDTH];
    squares = new float[index.rows()];
    Arrays.fill(squares, FIRST_SQUARE);
  }

  static GapNetwork train(List<Corpus> corpora, int ngrams, Random random) {
    Passages passages = new Passages(corpora, random);
    NgramCounts counts = new NgramCounts(ngrams);
    passages.stream().limit(COUNTED).forEach(counts::add);
    return new NetworkTrainer(counts.toIndex(), random).learn(passages);
  }

  private GapNetwork learn(Passages passages) {
    long done = 0;
    long total = passages.size();
    for (Iterator<Passage> each = passages.stream().iterator(); each.hasNext(); ) {
      batch.add(each.next());
      if (batch.size >= BATCH || !each.hasNext()) {
        step(1 - (float) done / total);
        batch.clear();
      }
      if (++done * REPORTS % total < REPORTS) {
        LOG.info("segmenter: {}% of the raw text is learned", 100 * done / total);
      }
    }
    return GapNetwork.of(index, vectors, lower.layer, upper.layer, output.layer);
  }

  private void step(float rateShare) {
    int hiddenRows = batch.size - LOWER_WINDOW + 1;
    int gaps = hiddenRows - UPPER_WINDOW + 1;
    if (values[0].length < batch.size * LOWER_UNITS) {
      values = new float[values.length][2 * batch.size * LOWER_UNITS];
      errors = new float[values.length][values[0].length];
    }
    embed();
    lower.forward(values[0], hiddenRows, values[1]);
    kernels.leak(values[1], 0, values[1], 0, hiddenRows * LOWER_UNITS);
    upper.forward(values[1], gaps, values[2]);
    kernels.leak(values[2], 0, values[2], 0, gaps * UPPER_UNITS);
    GapNetwork.applyOutput(output.layer, values[2], gaps, values[3], 0);
    findErrors(gaps, values[3], errors[3]);
    output.backward(values[2], gaps, errors[3], errors[2]);
    kernels.leak(values[2], 0, errors[2], 0, gaps * UPPER_UNITS);
    upper.backward(values[1], gaps, errors[2], errors[1]);
    kernels.leak(values[1], 0, errors[1], 0, hiddenRows * LOWER_UNITS);
    lower.backward(values[0], hiddenRows, errors[1], errors[0]);
    for (TrainedConvolution layer : List.of(lower, upper, output)) {
      layer.step(LAYER_RATE * rateShare);
    }
    moveVectors(VECTOR_RATE * Math.min(1, 2 * rateShare));
  }

  private void embed() {
    Arrays.fill(values[0], 0, batch.size * WIDTH, 0);
    for (int at = 0; at < batch.size * FEATURES; at++) {
      kernels.add(vectors, batch.rows[at] * WIDTH, values[0], at / FEATURES * WIDTH, WIDTH);
    }
  }

  private void findErrors(int gaps, float[] scores, float[] found) {
    for (int gap = 0; gap < gaps; gap++) {
      scores[OUTPUTS * gap + SPACE] += batch.logOmitted[gap + reachBack];
    }
    System.arraycopy(scores, 0, found, 0, gaps * OUTPUTS);
    kernels.squash(found, 0, gaps * OUTPUTS, Kernels.SIGMOID);
    for (int at = 0; at < gaps * OUTPUTS; at++) {
      Answer answer = batch.answers[at + OUTPUTS * reachBack];
      float shift = at % OUTPUTS == SPACE ? batch.logOmitted[at / OUTPUTS + reachBack] : 0;
      found[at] =
          switch (answer) {
            case UNKNOWN -> 0;
            case YES -> found[at] - 1;
            case NO -> found[at];
            case PERHAPS_NOT -> scores[at] > shift ? DOUBT * found[at] : found[at];
          };
    }
  }

  private void moveVectors(float rate) {
    float[] gradient = errors[0];
    for (int character = 0; character < batch.size; character++) {
      int from = character * WIDTH;
      float square = 0;
      for (int i = from; i < from + WIDTH; i++) {
        square += gradient[i] * gradient[i];
      }
      for (int feature = 0; feature < FEATURES; feature++) {
        int row = batch.rows[character * FEATURES + feature];
        if (row < squares.length) {
          squares[row] += square / WIDTH;
          float factor = -rate / (float) Math.sqrt(squares[row]);
          kernels.addScaled(factor, gradient, from, vectors, row * WIDTH, WIDTH);
        }
      }
    }
  }
}
