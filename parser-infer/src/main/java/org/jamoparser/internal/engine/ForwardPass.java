package org.jamoparser.internal.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jamoparser.core.decode.ArcHybrid;
import org.jamoparser.core.decode.SpanningTree;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.network.Encoder;
import org.jamoparser.core.network.MorphemeTagger;
import org.jamoparser.core.network.Noise;
import org.jamoparser.core.network.OutputLayers;
import org.jamoparser.core.network.TransitionDecoder;
import org.jamoparser.core.network.TransitionScorer;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Pairs;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.CpuOps;
import org.jamoparser.internal.cpu.LazyPairOps;
import org.jspecify.annotations.Nullable;

/** One batch on its way through a model. Its scores live until its operations are released. */
public final class ForwardPass {
  private final CpuOps ops;
  private final OutputLayers outputs;
  private final Batch batch;

  // Either the first two or the last is null.
  private final Encoder.@Nullable Context context;
  private final Encoder.@Nullable Words words;
  private final @Nullable ChunkedSentence chunked;

  private @Nullable CpuMatrix fitting;

  ForwardPass(CpuOps ops, Encoder encoder, OutputLayers outputs, CachedWords cache, Batch batch) {
    this.ops = ops;
    this.outputs = outputs;
    this.batch = batch;
    chunked = null;
    words = cache.of(ops, batch);
    context = encoder.context(ops, batch, words, Noise.NONE);
  }

  ForwardPass(CpuOps ops, OutputLayers outputs, Batch batch, ChunkedSentence chunked) {
    this.ops = ops;
    this.outputs = outputs;
    this.batch = batch;
    this.chunked = chunked;
    words = null;
    context = null;
  }

  private ForwardPass(ForwardPass encoded, OutputLayers outputs) {
    this.outputs = outputs;
    ops = encoded.ops;
    batch = encoded.batch;
    chunked = encoded.chunked;
    words = encoded.words;
    context = encoded.context;
  }

  /** The same encoding under other layers. */
  ForwardPass with(OutputLayers others) {
    return new ForwardPass(this, others);
  }

  private Matrix forTrees() {
    return chunked != null ? chunked.forTrees : requireNonNull(context).forTrees();
  }

  CpuOps ops() {
    return ops;
  }

  public Batch batch() {
    return batch;
  }

  /** The final states of a transition model; null from a biaffine one. */
  @Nullable List<ArcHybrid> walk(Tagset tagset) {
    TransitionScorer layer = outputs.transitions();
    return layer == null
        ? null
        : TransitionDecoder.run(
            ops,
            layer.project(ops, forTrees()),
            batch.sentences(),
            TransitionDecoder.greedy(tagset));
  }

  /** A biaffine model's scores, laid out as {@link Pairs} says. */
  public CpuMatrix arcs() {
    return CpuMatrix.cpu(
        requireNonNull(outputs.biaffine()).arcs(ops, forTrees(), batch.sentences(), Noise.NONE));
  }

  /** The same for each sentence, to be read a row at a time. */
  List<SpanningTree.Scores> arcRows() {
    Sequences split = batch.sentences();
    if (chunked != null) {
      var lazy = new LazyPairOps(ops.kernels());
      return List.of(
          (SpanningTree.Scores)
              requireNonNull(outputs.biaffine()).arcs(lazy, forTrees(), split, Noise.NONE));
    }
    CpuMatrix scores = arcs();
    int[] starts = Pairs.starts(split);
    List<SpanningTree.Scores> rows = new ArrayList<>(split.count());
    for (int s = 0; s < split.count(); s++) {
      rows.add(SpanningTree.Scores.of(scores.data, scores.offset + starts[s], split.length(s)));
    }
    return List.copyOf(rows);
  }

  /** A biaffine model's [tokens × labels] scores, given each token's head. */
  public CpuMatrix labels(int[] chosen) {
    return CpuMatrix.cpu(
        requireNonNull(outputs.biaffine())
            .labels(ops, forTrees(), batch.sentences(), chosen, Noise.NONE));
  }

  /** [tokens × tags]; null if the model does not tag. */
  public @Nullable CpuMatrix upos() {
    return outputs.upos() == null ? null : CpuMatrix.cpu(outputs.upos().apply(ops, forTrees()));
  }

  /**
   * [characters × labels] of a batch that is not chunked; null if the model does not split words.
   */
  public @Nullable CpuMatrix syllables() {
    MorphemeTagger layer = outputs.morphemes();
    if (layer == null) {
      return null;
    }
    Matrix states = requireNonNull(context).forMorphemes();
    return CpuMatrix.cpu(layer.scores(ops, batch, requireNonNull(words), states));
  }

  /** One token's rows of {@link FittingScorer#scores}. Ask in order. */
  CpuMatrix syllables(FittingScorer scorer, int token) {
    if (chunked != null) {
      return chunked.syllables(scorer, token);
    }
    if (fitting == null) {
      fitting =
          scorer.scores(ops, batch, requireNonNull(words), requireNonNull(context).forMorphemes());
    }
    return rowsOf(token, batch, fitting);
  }

  static CpuMatrix rowsOf(int token, Batch batch, CpuMatrix characters) {
    return characters.rows(batch.syllables().start(token), batch.syllables().length(token));
  }
}
