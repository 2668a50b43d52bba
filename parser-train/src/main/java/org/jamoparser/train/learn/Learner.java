package org.jamoparser.train.learn;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.network.Encoder;
import org.jamoparser.core.network.Noise;
import org.jamoparser.core.network.OutputLayers;
import org.jamoparser.core.network.TransitionDecoder;
import org.jamoparser.core.network.TransitionScorer;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.internal.cpu.CpuOps;
import org.jamoparser.internal.cpu.Kernels;
import org.jamoparser.train.autodiff.Tape;
import org.jamoparser.train.backend.Adam;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.data.TrainingBatch;

/** A network on a back end, with its gradient and the optimiser's state. */
public final class Learner {
  private final Backend backend;
  private final Tape tape;
  private final CpuOps host = new CpuOps(Kernels.fastest());
  private final List<Tagset> tagsets;
  private final NetworkSpec.Network network;
  private final float tagging;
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
    this.tagging = tagging;
    tagsets = spec.tagsets();
    tape = new Tape(backend);
    WeightLayout layout = spec.layout();
    gradient = backend.allocate(1, layout.size());
    for (Part part : Part.values()) {
      parts.put(part, backend.allocate(1, layout.size()));
    }
    Matrix weights = requireNonNull(parts.get(Part.WEIGHTS));
    network =
        spec.build(
            (name, rows, columns, kind) -> {
              int offset = requireNonNull(layout.slots().get(name)).offset();
              Matrix view = backend.view(weights, offset, rows, columns);
              tape.watch(view, backend.view(gradient, offset, rows, columns));
              return view;
            });
  }

  public float[] read(Part part) {
    return backend.read(matrix(part));
  }

  public void write(Part part, float[] values) {
    backend.write(values, matrix(part));
  }

  private Matrix matrix(Part part) {
    return requireNonNull(parts.get(part));
  }

  /**
   * Learns from one batch. Returns its mean loss per token, or NaN if the gradient is not finite.
   */
  public double step(TrainingBatch labelled, Noise noise, SplittableRandom random, Adam adam) {
    Matrix figures = backend.zeros(1, 2);
    double hinge = addGradient(labelled, noise, random, backend.view(figures, 0, 1, 1));
    backend.adam(
        adam,
        matrix(Part.WEIGHTS),
        gradient,
        matrix(Part.MEAN),
        matrix(Part.VARIANCE),
        matrix(Part.AVERAGE),
        backend.view(figures, 1, 1, 1));
    float[] lossAndNorm = backend.read(figures);
    tape.release();
    return Float.isFinite(lossAndNorm[1]) ? hinge + lossAndNorm[0] : Double.NaN;
  }

  /** Adds the softmax losses to {@code loss} and returns the hinge loss, each a mean per token. */
  private double addGradient(
      TrainingBatch labelled, Noise noise, SplittableRandom random, Matrix loss) {
    Batch batch = labelled.batch();
    Encoder encoder = network.encoder();
    tape.drawMasksFrom(random.split());
    Encoder.Words words =
        encoder.words(tape, batch.words(), noise, encoder.wordEncoder()::characterInputs);
    Matrix context = encoder.context(tape, batch, words, noise);
    double hinge = addLosses(labelled, words, context, noise, random, loss);
    for (TrainingBatch other : labelled.further()) {
      hinge += addLosses(other, words, context, noise, random, loss);
    }
    tape.backward();
    return hinge;
  }

  /** The losses of one task's output layers. */
  private double addLosses(
      TrainingBatch labelled,
      Encoder.Words words,
      Matrix context,
      Noise noise,
      SplittableRandom random,
      Matrix loss) {
    Batch batch = labelled.batch();
    Sequences sentences = batch.sentences();
    OutputLayers outputs = network.outputs().get(labelled.task());
    float weight = 1f / batch.tokens();
    double hinge = 0;
    if (outputs.transitions() != null && labelled.teachesTree()) {
      TransitionScorer.Scorers scorers = outputs.transitions().project(tape, context);
      Exploration exploration =
          new Exploration(labelled, tagsets.get(labelled.task()), random.split());
      // The oracle needs every step's scores, and asking a device for them would be slow.
      if (backend instanceof CpuOps) {
        TransitionDecoder.run(backend, scorers, sentences, exploration);
      } else {
        TransitionDecoder.run(host, scorers.copy(backend, host), sentences, exploration);
        host.release();
      }
      hinge = exploration.addGradient(backend, tape, scorers, weight);
    }
    if (outputs.biaffine() != null && labelled.teachesTree()) {
      Matrix arcs = outputs.biaffine().arcs(tape, context, sentences, noise);
      Sequences candidates =
          new Sequences(Arrays.stream(sentences.owners()).map(sentences::length).toArray());
      softmax(arcs, candidates, labelled.arcs(), weight, loss);
      softmax(
          outputs.biaffine().labels(tape, context, sentences, labelled.heads(), noise),
          labelled.labels(),
          weight,
          loss);
    }
    if (outputs.upos() != null && labelled.upos().length > 0) {
      softmax(outputs.upos().apply(tape, context), labelled.upos(), tagging * weight, loss);
    }
    if (outputs.morphemes() != null && labelled.syllables().length > 0) {
      softmax(
          outputs.morphemes().scores(tape, batch, words, context),
          labelled.syllables(),
          tagging * weight,
          loss);
    }
    return hinge;
  }

  private void softmax(Matrix scores, float[] targets, float weight, Matrix loss) {
    int[] widths = new int[scores.rows()];
    Arrays.fill(widths, scores.columns());
    softmax(scores, new Sequences(widths), targets, weight, loss);
  }

  /** Scales the targets in place: a batch is used once. */
  private void softmax(
      Matrix scores, Sequences groups, float[] targets, float weight, Matrix loss) {
    for (int i = 0; i < targets.length; i++) {
      targets[i] *= weight;
    }
    Matrix wanted = backend.constant(scores.rows(), scores.columns(), targets);
    backend.softmaxLoss(scores, groups, wanted, tape.gradient(scores), loss);
  }
}
