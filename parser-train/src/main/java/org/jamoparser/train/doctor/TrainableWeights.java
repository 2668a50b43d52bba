package org.jamoparser.train.doctor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.train.backend.Adam;
import org.jamoparser.train.backend.Backend;

/** Weights and their gradients as training keeps them: views of two allocated matrices. */
final class TrainableWeights {
  private static final Adam STEP = new Adam(0.1f, 0.5f, 0.9f, 0.9f, 5, 0.25f);

  private final Trial trial;
  private final float range;
  private final List<Shape> shapes;
  private final Matrix allValues;
  private final Matrix allGradients;
  private final List<Matrix> values = new ArrayList<>();
  private final List<Matrix> gradients = new ArrayList<>();

  record Shape(String name, int rows, int columns) {}

  /** Weights between -range and range. */
  TrainableWeights(Trial trial, float range, Shape... shapes) {
    this.trial = trial;
    this.range = range;
    this.shapes = List.of(shapes);
    Backend backend = trial.backend;
    int size = Arrays.stream(shapes).mapToInt(shape -> shape.rows() * shape.columns()).sum();
    allValues = backend.allocate(1, size + 2 * Trial.MARGIN);
    allGradients = backend.allocate(1, allValues.size());
    int offset = Trial.MARGIN;
    for (Shape shape : shapes) {
      values.add(backend.view(allValues, offset, shape.rows(), shape.columns()));
      gradients.add(backend.view(allGradients, offset, shape.rows(), shape.columns()));
      offset += shape.rows() * shape.columns();
    }
  }

  Matrix value(int index) {
    return values.get(index);
  }

  Matrix gradient(int index) {
    return gradients.get(index);
  }

  /**
   * Runs a pass three times: on new weights with gradients that are not zero, then after {@link
   * Backend#write} and after {@link Backend#adam} have changed the weights.
   */
  void exercise(Runnable pass) {
    Backend backend = trial.backend;
    backend.write(trial.values(allValues.size(), range), allValues);
    backend.write(trial.values(allGradients.size(), 1), allGradients);
    runAndLook(pass);

    trial.stage("after write");
    for (Matrix value : values) {
      backend.write(trial.values(value.size(), range), value);
    }
    runAndLook(pass);

    trial.stage("after adam and release");
    step();
    trial.release();
    runAndLook(pass);
  }

  private void runAndLook(Runnable pass) {
    pass.run();
    for (int i = 0; i < shapes.size(); i++) {
      trial.watch("the gradient of " + shapes.get(i).name(), gradient(i));
    }
    trial.watch("the memory of the weights", allValues);
    trial.watch("the memory of the gradients", allGradients);
    trial.look();
  }

  private void step() {
    Backend backend = trial.backend;
    int size = allValues.size();
    // From a variance of zero, the step would turn rounding noise into whole units.
    float[] ones = new float[size];
    Arrays.fill(ones, 1);
    Matrix variance = backend.allocate(1, size);
    backend.write(ones, variance);
    Matrix mean = backend.allocate(1, size);
    Matrix average = backend.allocate(1, size);
    backend.adam(STEP, allValues, allGradients, mean, variance, average, backend.zeros(1, 1));
  }
}
