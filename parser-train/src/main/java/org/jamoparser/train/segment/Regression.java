package org.jamoparser.train.segment;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jamoparser.internal.text.Judge;
import org.jamoparser.internal.text.Weights;
import org.jamoparser.train.segment.Examples.Example;

/** Logistic regression by AdaGrad, with every question's features hashed into one table. */
final class Regression implements Judge {
  /** A smaller error teaches nothing, and would only crowd the table. */
  private static final float NEGLIGIBLE = 0.002f;

  private final float[] weights;
  private final Random random;

  Regression(int size, Random random) {
    this.weights = new float[size];
    this.random = random;
  }

  /** Learns from the examples, which it shuffles. */
  void fit(List<Example> examples, int epochs, float rate) {
    float[] squares = new float[weights.length];
    for (int epoch = 0; epoch < epochs; epoch++) {
      Collections.shuffle(examples, random);
      for (Example example : examples) {
        int[] features = example.features();
        float chance = (float) (1 / (1 + StrictMath.exp(-sum(features, features.length))));
        float error = (example.yes() ? 1 : 0) - chance;
        if (Math.abs(error) > NEGLIGIBLE) {
          for (int feature : features) {
            int slot = Weights.slot(feature, weights.length);
            squares[slot] += error * error;
            weights[slot] += rate * error / (float) Math.sqrt(squares[slot] + 1);
          }
        }
      }
    }
  }

  @Override
  public float answer(Question question, int[] features, int count, long offset) {
    return sum(features, count);
  }

  byte[] toBytes() {
    return Weights.toBytes(weights);
  }

  private float sum(int[] features, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++) {
      sum += weights[Weights.slot(features[i], weights.length)];
    }
    return sum;
  }
}
