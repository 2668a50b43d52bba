package org.jamoparser.train.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jamoparser.core.decode.ArcHybrid;
import org.jamoparser.core.network.TransitionDecoder;
import org.jamoparser.core.network.TransitionScorer;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.train.autodiff.Tape;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.data.TrainingBatch;

/**
 * Walks a batch with the oracle, sometimes following the parser's own mistakes, and notes each step
 * at which the best right action does not beat the best wrong one by the margin.
 */
final class Exploration implements TransitionDecoder.Policy {
  private static final float MARGIN = 1;
  private static final double CURIOSITY = 0.1;

  private final List<Oracle> oracles;
  private final Sequences sentences;
  private final Tagset tagset;
  private final SplittableRandom random;
  private final List<Violation> violations = new ArrayList<>();
  private double loss;

  private record Violation(int[] features, int right, int wrong) {}

  Exploration(TrainingBatch labelled, Tagset tagset, SplittableRandom random) {
    oracles =
        labelled.examples().stream()
            .map(example -> new Oracle(example.heads(), example.labels()))
            .toList();
    sentences = labelled.batch().sentences();
    this.tagset = tagset;
    this.random = random;
  }

  @Override
  public int choose(int sentence, ArcHybrid state, float[] scores) {
    IntPredicate isRight = oracles.get(sentence).best(state, tagset);
    int right = TransitionDecoder.best(state, tagset, scores, isRight);
    int wrong = TransitionDecoder.best(state, tagset, scores, isRight.negate());
    if (wrong < 0 || scores[right] - scores[wrong] >= MARGIN) {
      return right;
    }
    int[] features = new int[ArcHybrid.FEATURES];
    state.features(sentences.start(sentence), features, 0);
    violations.add(new Violation(features, right, wrong));
    loss += MARGIN - scores[right] + scores[wrong];
    return scores[wrong] > scores[right] || random.nextDouble() < CURIOSITY ? wrong : right;
  }

  /**
   * Scores all the noted steps at once on the tape, adds the hinge's gradient, and returns its sum.
   */
  double addGradient(Backend backend, Tape tape, TransitionScorer.Scorers scorers, float weight) {
    if (!violations.isEmpty()) {
      int[] features =
          violations.stream().flatMapToInt(step -> Arrays.stream(step.features())).toArray();
      push(backend, tape.gradient(scorers.moves().score(tape, features)), ArcHybrid::move, weight);
      push(
          backend,
          tape.gradient(scorers.actions().score(tape, features)),
          action -> action,
          weight);
    }
    return weight * loss;
  }

  private void push(Backend backend, Matrix gradient, IntUnaryOperator column, float weight) {
    float[] values = new float[gradient.size()];
    for (int row = 0; row < violations.size(); row++) {
      values[row * gradient.columns() + column.applyAsInt(violations.get(row).right())] -= weight;
      values[row * gradient.columns() + column.applyAsInt(violations.get(row).wrong())] += weight;
    }
    backend.addColumns(backend.constant(gradient.rows(), gradient.columns(), values), 0, gradient);
  }
}
