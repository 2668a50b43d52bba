package org.jamoparser.train.segment;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jamoparser.internal.text.BoundaryScorer;
import org.jamoparser.internal.text.LinearBoundaryScorer;
import org.jamoparser.train.segment.Examples.Example;

/** Logistic regression by averaged AdaGrad, with every question's features in one table. */
final class Regression implements BoundaryScorer {
  /** A smaller error teaches nothing, and would only crowd the table. */
  private static final float NEGLIGIBLE = 0.002f;

  private final float[] weights;

  Regression(int size) {
    this(new float[size]);
  }

  private Regression(float[] weights) {
    this.weights = weights;
  }

  /** Takes models of one size. */
  static Regression mean(List<Regression> models) {
    float[] mean = new float[models.get(0).weights.length];
    for (Regression model : models) {
      for (int slot = 0; slot < mean.length; slot++) {
        mean[slot] += model.weights[slot] / models.size();
      }
    }
    return new Regression(mean);
  }

  Regression copy() {
    return new Regression(weights.clone());
  }

  /** Learns from the examples, which it shuffles, and keeps the mean of the latter half's steps. */
  void fit(List<Example> examples, int epochs, float rate, Random random) {
    float[] squares = new float[weights.length];
    float[] aboveMean = new float[weights.length];
    double half = 0.5 * epochs * examples.size();
    long step = 0;
    for (int epoch = 0; epoch < epochs; epoch++) {
      Collections.shuffle(examples, random);
      for (Example example : examples) {
        int[] features = example.features();
        float late = (float) Math.max(0, step++ / half - 1);
        float chance =
            (float) (1 / (1 + StrictMath.exp(-example.prior() - sum(features, features.length))));
        float error = (example.yes() ? 1 : 0) - chance;
        if (Math.abs(error) > NEGLIGIBLE) {
          for (int feature : features) {
            int slot = LinearBoundaryScorer.slot(feature, weights.length);
            squares[slot] += error * error;
            float change = rate * error / (float) Math.sqrt(squares[slot] + 1);
            weights[slot] += change;
            aboveMean[slot] += late * change;
          }
        }
      }
    }
    for (int slot = 0; slot < weights.length; slot++) {
      weights[slot] -= aboveMean[slot];
    }
  }

  @Override
  public float answer(Question question, int[] features, int count, float prior, long offset) {
    return prior + sum(features, count);
  }

  LinearBoundaryScorer rounded() {
    return LinearBoundaryScorer.of(weights);
  }

  private float sum(int[] features, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++) {
      sum += weights[LinearBoundaryScorer.slot(features[i], weights.length)];
    }
    return sum;
  }
}
