package org.jamoparser.train.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.InputVocabularies;
import org.jamoparser.core.network.Noise;
import org.jamoparser.core.network.VectorTable;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.jamoparser.train.backend.Adam;
import org.jamoparser.train.config.NoiseConfig;
import org.jamoparser.train.cpu.CpuBackend;
import org.jamoparser.train.data.Example;
import org.jamoparser.train.data.NoiseRates;
import org.jamoparser.train.data.TrainingBatch;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every weight of every kind of network, against finite differences of the reported loss. */
class GradientTest {
  private static final Adam KEEP_GRADIENT = new Adam(0, 0, 0, 1, Float.MAX_VALUE, 0);
  private static final List<Example> EXAMPLES =
      List.of(
          new Example(
              List.of("그가", "a책을", "봤다", "."),
              new int[] {3, 3, 0, 3},
              new int[] {1, 2, 0, 1},
              new int[] {0, 1, 1, -1},
              new int[] {0, 1, 2, -1, 1, 0, 2, 1}),
          new Example(
              List.of("봤다", "그"),
              new int[] {0, 1},
              new int[] {0, 2},
              new int[] {1, 0},
              new int[] {2, 0, 1}));
  private static final Tagset TAGSET = new Tagset(of("root x y"), 0, of("N V"), of("p q r"));

  @ParameterizedTest
  @CsvSource({
    "3, 0, 0, false, TRANSITION",
    "0, 3, 0, false, TRANSITION",
    "0, 0, 3, false, TRANSITION",
    "2, 3, 2, true, TRANSITION",
    "0, 0, 0, true, BIAFFINE",
    "3, 0, 2, false, BIAFFINE",
    "3, 2, 2, true, BIAFFINE"
  })
  void gradientsAgreeWithFiniteDifferences(
      int jamo, int characters, int words, boolean vectors, Architecture.Decoder decoder) {
    boolean spells = jamo + characters > 0;
    Architecture sizes =
        new Architecture(
            jamo,
            characters,
            words,
            3,
            2,
            2,
            vectors,
            decoder,
            3,
            2,
            spells ? 3 : 0,
            spells ? 3 : 0,
            vectors ? 2 : 0,
            words > 0 ? 1 : 0);
    VectorTable stems =
        VectorTable.quantise(VectorTable.Unit.STEM, of("그 봤"), 2, new float[] {1, 2, -3, 1});
    InputVocabularies lexicon =
        new InputVocabularies(
            of("ㄱ ㅡ ㅏ ∅ a ㅆ"), of("그 다 ."), of("봤다 ."), vectors ? List.of(stems) : List.of());
    Tagset tagset =
        spells ? TAGSET : new Tagset(TAGSET.labels(), 0, TAGSET.upos(), Vocabulary.EMPTY);
    NetworkSpec spec = new NetworkSpec(sizes, lexicon, List.of(tagset));
    List<Example> examples =
        EXAMPLES.stream()
            .map(
                e ->
                    spells
                        ? e
                        : new Example(e.forms(), e.heads(), e.labels(), e.upos(), new int[0]))
            .toList();
    try (CpuBackend backend = CpuBackend.plain()) {
      Learner learner = new Learner(backend, spec, 0.7f);
      Random random = new Random(9);
      float[] weights = new float[spec.layout().size()];
      for (int i = 0; i < weights.length; i++) {
        weights[i] = (float) (0.5 * random.nextGaussian());
      }
      ToDoubleFunction<float[]> loss = at -> loss(learner, at, TrainingBatch.gold(0, examples));
      double centre = loss.applyAsDouble(weights);
      float[] gradient = learner.read(Learner.Part.MEAN);
      spec.layout()
          .slots()
          .forEach((name, slot) -> check(name, slot, weights, gradient, loss, centre));
    }
  }

  private static void check(
      String name,
      WeightLayout.Slot slot,
      float[] weights,
      float[] gradient,
      ToDoubleFunction<float[]> loss,
      double centre) {
    float step = 2e-3f;
    int smooth = 0;
    double largest = 0;
    for (int i = slot.offset(); i < slot.offset() + slot.size(); i++) {
      float[] moved = weights.clone();
      moved[i] = weights[i] + step;
      double above = (loss.applyAsDouble(moved) - centre) / step;
      moved[i] = weights[i] - step;
      double below = (centre - loss.applyAsDouble(moved)) / step;
      // A hinge or a leaky unit has corners, at which there is no slope to compare.
      if (Math.abs(above - below) < 4e-3) {
        smooth++;
        assertThat((double) gradient[i])
            .as("%s[%d]", name, i - slot.offset())
            .isCloseTo((above + below) / 2, within(2.5e-3));
        largest = Math.max(largest, Math.abs(gradient[i]));
      }
    }
    assertThat(smooth).as("weights of %s that were compared", name).isGreaterThan(slot.size() / 2);
    assertThat(largest).as("the largest gradient of %s", name).isPositive();
  }

  /** With these numbers a step leaves the gradient in Adam's mean. The seed fixes the masks. */
  private static double loss(Learner learner, float[] weights, TrainingBatch labelled) {
    learner.write(Learner.Part.WEIGHTS, weights);
    Noise dropout =
        new NoiseRates(new NoiseConfig(0.1f, 0, 0, 0, 0), new float[9], new float[9], new float[9])
            .draw(new SplittableRandom(1), 1);
    return learner
        .prepare(labelled, dropout, new SplittableRandom(1), KEEP_GRADIENT)
        .run()
        .getAsDouble();
  }

  private static Vocabulary of(String entries) {
    return Vocabulary.of(List.of(entries.split(" ", -1)));
  }
}
