package org.jamoparser.train.learn;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.Noise;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.train.autodiff.Tape;
import org.jamoparser.train.backend.Adam;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.data.TrainingBatch;

/** A network on a back end, with its gradient and the optimiser's state. */
public final class Learner {
  private final Backend backend;
  private final Tape tape;
  private final Objective objective;
  private final boolean runsAhead;
  private final Matrix gradient;
  private final Map<Part, Matrix> parts = new EnumMap<>(Part.class);

  /** The flat arrays that a checkpoint must hold. */
  public enum Part {
    WEIGHTS,
    MEAN,
    VARIANCE,
    AVERAGE
  }

  /** Starts from all-zero weights; {@code tagging} weighs the taggers' losses. */
  public Learner(Backend backend, NetworkSpec spec, float tagging) {
    this.backend = backend;
    // The transition parser's oracle reads scores in the middle of a step.
    runsAhead =
        spec.sizes().decoder() == Architecture.Decoder.BIAFFINE && backend.recorder().isPresent();
    tape = new Tape(backend);
    WeightLayout layout = spec.layout();
    gradient = backend.allocate(1, layout.size());
    for (Part part : Part.values()) {
      parts.put(part, backend.allocate(1, layout.size()));
    }
    Matrix weights = requireNonNull(parts.get(Part.WEIGHTS));
    NetworkSpec.Network network =
        spec.build(
            (name, rows, columns, kind) -> {
              int offset = requireNonNull(layout.slots().get(name)).offset();
              Matrix view = backend.view(weights, offset, rows, columns);
              tape.watch(view, backend.view(gradient, offset, rows, columns));
              return view;
            });
    objective = new Objective(network, spec.tagsets(), tagging);
  }

  public float[] read(Part part) {
    float[] values = backend.read(matrix(part));
    backend.release();
    return values;
  }

  public void write(Part part, float[] values) {
    backend.write(values, matrix(part));
    backend.release();
  }

  private Matrix matrix(Part part) {
    return requireNonNull(parts.get(part));
  }

  /** One step of learning, for which all is done that needs no earlier step. */
  public interface Step {
    /** Learns, and gives the mean loss per token, or NaN if the gradient was not finite. */
    DoubleSupplier run();
  }

  /** Whether {@link Step#run} only queues its work, so that asking for the loss at once waits. */
  public boolean runsAhead() {
    return runsAhead;
  }

  /** Any thread may prepare steps. They are then run in order, on the back end's thread. */
  public Step prepare(TrainingBatch labelled, Noise noise, SplittableRandom random, Adam adam) {
    if (!runsAhead) {
      return () -> record(backend, labelled, noise, random, adam).run();
    }
    return record(backend.recorder().orElseThrow(), labelled, noise, random, adam);
  }

  private Step record(
      Backend ops, TrainingBatch labelled, Noise noise, SplittableRandom random, Adam adam) {
    Matrix figures = ops.zeros(1, 2);
    double hinge =
        objective.addGradient(
            ops, tape.on(ops), labelled, noise, random, ops.view(figures, 0, 1, 1));
    ops.adam(
        adam,
        matrix(Part.WEIGHTS),
        gradient,
        matrix(Part.MEAN),
        matrix(Part.VARIANCE),
        matrix(Part.AVERAGE),
        ops.view(figures, 1, 1, 1));
    Supplier<float[]> later = ops.readLater(figures);
    return () -> {
      ops.release();
      return () -> {
        float[] lossAndNorm = later.get();
        return Float.isFinite(lossAndNorm[1]) ? hinge + lossAndNorm[0] : Double.NaN;
      };
    };
  }
}
