package org.jamoparser.train.learn;

import java.util.Arrays;
import java.util.List;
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
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.Targets;
import org.jamoparser.train.data.TrainingBatch;

/** What training minimises: the losses of all the output layers that a batch teaches. */
final class Objective {
  private final NetworkSpec.Network network;
  private final List<Tagset> tagsets;
  private final float tagging;
  private final CpuOps host = new CpuOps(Kernels.fastest());

  /** {@code tagging} weighs the taggers' losses. */
  Objective(NetworkSpec.Network network, List<Tagset> tagsets, float tagging) {
    this.network = network;
    this.tagsets = tagsets;
    this.tagging = tagging;
  }

  /** Adds the softmax losses to {@code loss} and returns the hinge loss, each a mean per token. */
  double addGradient(
      Backend backend,
      Tape tape,
      TrainingBatch labelled,
      Noise noise,
      SplittableRandom random,
      Matrix loss) {
    Batch batch = labelled.batch();
    Encoder encoder = network.encoder();
    tape.drawMasksFrom(random.split());
    Encoder.Words words =
        encoder.words(tape, batch.words(), noise, encoder.wordEncoder()::characterInputs);
    Encoder.Context context = encoder.context(tape, batch, words, noise);
    Softmax softmax = new Softmax(backend, tape, loss);
    double hinge = addLosses(softmax, labelled, words, context, noise, random);
    for (TrainingBatch other : labelled.further()) {
      hinge += addLosses(softmax, other, words, context, noise, random);
    }
    tape.backward();
    return hinge;
  }

  /** The losses of one task's output layers. */
  private double addLosses(
      Softmax softmax,
      TrainingBatch labelled,
      Encoder.Words words,
      Encoder.Context context,
      Noise noise,
      SplittableRandom random) {
    Backend backend = softmax.backend();
    Tape tape = softmax.tape();
    Batch batch = labelled.batch();
    Sequences sentences = batch.sentences();
    OutputLayers outputs = network.outputs().get(labelled.task());
    float weight = 1f / batch.tokens();
    double hinge = 0;
    if (outputs.transitions() != null && labelled.teachesTree()) {
      TransitionScorer.Scorers scorers = outputs.transitions().project(tape, context.forTrees());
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
      Matrix arcs = outputs.biaffine().arcs(tape, context.forTrees(), sentences, noise);
      Sequences candidates =
          new Sequences(Arrays.stream(sentences.owners()).map(sentences::length).toArray());
      softmax.add(arcs, candidates, labelled.arcs(), weight);
      softmax.add(
          outputs.biaffine().labels(tape, context.forTrees(), sentences, labelled.heads(), noise),
          labelled.labels(),
          weight);
    }
    if (outputs.upos() != null && !labelled.upos().isEmpty()) {
      softmax.add(
          outputs.upos().apply(tape, context.forTrees()), labelled.upos(), tagging * weight);
    }
    if (outputs.morphemes() != null && !labelled.syllables().isEmpty()) {
      softmax.add(
          outputs.morphemes().scores(tape, batch, words, context.forMorphemes()),
          labelled.syllables(),
          tagging * weight);
    }
    return hinge;
  }

  private record Softmax(Backend backend, Tape tape, Matrix loss) {
    /** Over each row. */
    void add(Matrix scores, Targets targets, float weight) {
      int[] widths = new int[scores.rows()];
      Arrays.fill(widths, scores.columns());
      add(scores, new Sequences(widths), targets, weight);
    }

    void add(Matrix scores, Sequences groups, Targets targets, float weight) {
      backend.softmaxLoss(scores, groups, targets, weight, tape.gradient(scores), loss);
    }
  }
}
