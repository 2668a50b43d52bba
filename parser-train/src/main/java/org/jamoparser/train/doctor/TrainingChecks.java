package org.jamoparser.train.doctor;

import java.util.Arrays;
import java.util.List;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.train.backend.Adam;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.Targets;

/** The loss and the optimiser. */
final class TrainingChecks {
  private TrainingChecks() {}

  static void softmaxLoss(Trial trial) {
    Sequences ragged = trial.sequences(Integer.MAX_VALUE, 5 * trial.size());
    softmaxLoss(trial, ragged, ragged.rows(), 1);
    int rows = trial.size();
    int columns = trial.size();
    int[] lengths = new int[rows];
    Arrays.fill(lengths, columns);
    softmaxLoss(trial, new Sequences(lengths), rows, columns);
  }

  private static void softmaxLoss(Trial trial, Sequences groups, int rows, int columns) {
    float[] scores = trial.values(groups.rows(), 4);
    float[] targets = new float[scores.length];
    int[] classes = new int[groups.count()];
    Arrays.fill(classes, -1);
    for (int group = 0; group < groups.count(); group++) {
      int start = groups.start(group);
      int length = groups.length(group);
      // Every third group counts for nothing, and the others have one or two weighted targets.
      for (int target = 0; target < (group + 1) % 3; target++) {
        classes[group] = trial.random.nextInt(length);
        targets[start + classes[group]] += 0.25f + trial.random.nextFloat();
      }
      // These overflow or vanish unless the group's own largest score is taken off first.
      float shift = length == 1 ? 0 : 100 * (trial.random.nextInt(3) - 1);
      for (int i = start; i < start + length; i++) {
        boolean hopeless = i > start && targets[i] == 0 && trial.random.nextInt(8) == 0;
        scores[i] += hopeless ? -1e9f : shift;
      }
    }
    for (Targets kind : List.of(new Targets.Distributions(targets), new Targets.Classes(classes))) {
      trial.backend.softmaxLoss(
          trial.matrix("the scores", rows, columns, scores),
          groups,
          kind,
          0.7f,
          trial.matrix("the gradient of the scores", rows, columns),
          trial.matrix("the loss", 1, 1));
    }
  }

  static void adam(Trial trial) {
    Backend backend = trial.backend;
    int size = trial.size() * trial.size();
    Matrix weights = backend.allocate(1, size);
    Matrix gradient = backend.allocate(1, size);
    Matrix mean = backend.allocate(1, size);
    Matrix variance = backend.allocate(1, size);
    Matrix average = backend.allocate(1, size);
    Matrix norm = backend.allocate(1, 1);
    backend.write(trial.values(size, 1), weights);
    backend.write(trial.values(size, 1), average);
    record Step(String name, float range, float clip) {}
    for (Step step :
        List.of(
            new Step("a zero", 0, 5), new Step("a clipped", 50, 1), new Step("a whole", 1, 1e4f))) {
      trial.stage("after " + step.name() + " gradient");
      backend.write(trial.values(size, step.range()), gradient);
      Adam adam = new Adam(0.1f, 0.8f, 0.6f, 0.95f, step.clip(), 0.3f);
      backend.adam(adam, weights, gradient, mean, variance, average, norm);
      trial.watch("the norm", norm);
      trial.watch("the mean", mean);
      trial.watch("the variance", variance);
      trial.watch("the weights", weights);
      trial.watch("the average", average);
      trial.watch("the gradient", gradient);
      trial.release();
    }
    lopsidedNorm(trial, Math.min(8 * size, 1 << 19));
  }

  /** One long sum in floats drops the many small squares that follow a large one. */
  private static void lopsidedNorm(Trial trial, int size) {
    Backend backend = trial.backend;
    float[] values = trial.values(size, 2e-4f);
    values[0] = 1;
    Matrix gradient = backend.allocate(1, size);
    backend.write(values, gradient);
    Matrix norm = backend.zeros(1, 1);
    backend.adam(
        new Adam(0.1f, 0.8f, 0.6f, 1, 1, 1),
        backend.allocate(1, size),
        gradient,
        backend.allocate(1, size),
        backend.allocate(1, size),
        backend.allocate(1, size),
        norm);
    trial.stage("of a lopsided gradient");
    trial.watch("the norm", norm);
  }
}
