package org.jamoparser.internal.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jamoparser.core.decode.ArcHybrid;
import org.jamoparser.core.decode.SpanningTree;
import org.jamoparser.core.decode.Walk;
import org.jamoparser.core.net.Matrix;
import org.jamoparser.core.net.Pairs;
import org.jamoparser.core.net.Sequences;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.network.Encoder;
import org.jamoparser.core.network.Heads;
import org.jamoparser.core.network.MorphemeHead;
import org.jamoparser.core.network.Noise;
import org.jamoparser.core.network.Tagset;
import org.jamoparser.core.network.TransitionHead;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.CpuOps;
import org.jamoparser.internal.cpu.LazyPairOps;
import org.jspecify.annotations.Nullable;

/** One batch on its way through a model. Its scores live until its operations are released. */
public final class Pass {
  private final CpuOps ops;
  private final Heads heads;
  private final Batch batch;
  private final Matrix context;

  // One of these is null.
  private final Encoder.@Nullable Words words;
  private final @Nullable ChunkedSentence chunked;

  private @Nullable CpuMatrix syllables;

  Pass(CpuOps ops, Encoder encoder, Heads heads, CachedWords cache, Batch batch) {
    this.ops = ops;
    this.heads = heads;
    this.batch = batch;
    chunked = null;
    words = cache.of(ops, batch);
    context = encoder.context(ops, batch, words, Noise.NONE);
  }

  Pass(CpuOps ops, Heads heads, Batch batch, ChunkedSentence chunked) {
    this.ops = ops;
    this.heads = heads;
    this.batch = batch;
    this.chunked = chunked;
    words = null;
    context = chunked.context;
  }

  CpuOps ops() {
    return ops;
  }

  public Batch batch() {
    return batch;
  }

  /** The final states of a transition model; null from a biaffine one. */
  @Nullable List<ArcHybrid> walk(Tagset tagset) {
    TransitionHead head = heads.transitions();
    return head == null
        ? null
        : Walk.run(ops, head.project(ops, context), batch.sentences(), Walk.greedy(tagset));
  }

  /** A biaffine model's scores, laid out as {@link Pairs} says. */
  public CpuMatrix arcs() {
    return CpuMatrix.cpu(
        requireNonNull(heads.biaffine()).arcs(ops, context, batch.sentences(), Noise.NONE));
  }

  /** The same for each sentence, to be read a row at a time. */
  List<SpanningTree.Scores> arcRows() {
    Sequences split = batch.sentences();
    if (chunked != null) {
      var lazy = new LazyPairOps(ops.kernels());
      return List.of(
          (SpanningTree.Scores)
              requireNonNull(heads.biaffine()).arcs(lazy, context, split, Noise.NONE));
    }
    CpuMatrix scores = arcs();
    int[] starts = Pairs.starts(split);
    List<SpanningTree.Scores> rows = new ArrayList<>(split.count());
    for (int s = 0; s < split.count(); s++) {
      rows.add(SpanningTree.Scores.of(scores.data, scores.offset + starts[s], split.length(s)));
    }
    return rows;
  }

  /** A biaffine model's [tokens × labels] scores, given each token's head. */
  public CpuMatrix labels(int[] chosen) {
    return CpuMatrix.cpu(
        requireNonNull(heads.biaffine())
            .labels(ops, context, batch.sentences(), chosen, Noise.NONE));
  }

  /** [tokens × tags]; null if the model does not tag. */
  public @Nullable CpuMatrix upos() {
    return heads.upos() == null ? null : CpuMatrix.cpu(heads.upos().apply(ops, context));
  }

  /**
   * [characters × labels] of the whole batch; null if the model does not split words. For the
   * longest sentence that is hundreds of megabytes, so decoding asks for one token's at a time.
   */
  public @Nullable CpuMatrix syllables() {
    MorphemeHead head = heads.morphemes();
    if (head != null && syllables == null) {
      Encoder.Words all = words != null ? words : requireNonNull(chunked).words(batch);
      syllables = CpuMatrix.cpu(head.scores(ops, batch, all, context));
    }
    return syllables;
  }

  /** One token's [characters × labels]; null if the model does not split words. Ask in order. */
  @Nullable CpuMatrix syllables(int token) {
    MorphemeHead head = heads.morphemes();
    if (head == null) {
      return null;
    }
    return chunked != null
        ? chunked.syllables(head, token)
        : rowsOf(token, batch, requireNonNull(syllables()));
  }

  static CpuMatrix rowsOf(int token, Batch batch, CpuMatrix characters) {
    return characters.rows(batch.syllables().start(token), batch.syllables().length(token));
  }
}
