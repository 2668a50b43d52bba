package org.jamoparser.internal.engine;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.network.Encoder;
import org.jamoparser.core.network.Noise;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.internal.cpu.Arena;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.CpuOps;
import org.jspecify.annotations.Nullable;

/**
 * A sentence that is over the {@link BatchBudget}. All that has a row for each character is
 * computed for one chunk of its words at a time, and so twice: for the context layers, and for the
 * morphemes. Rows do not depend on their batch, so the results are those of the whole.
 */
final class ChunkedSentence {
  private final CpuOps ops;
  private final CachedWords cache;
  private final List<List<String>> chunks;

  /** [tokens × 2H], outside the scratch space. */
  final CpuMatrix forTrees;

  private final CpuMatrix forMorphemes;

  // The chunk that was scored last: its tokens, and its [characters × labels].
  private int first;
  private int end;
  private @Nullable Batch scored;
  private @Nullable CpuMatrix scores;

  ChunkedSentence(
      CpuOps ops, Encoder encoder, CachedWords cache, Batch batch, List<List<String>> chunks) {
    this.ops = ops;
    this.cache = cache;
    this.chunks = chunks;
    Arena.Mark mark = ops.mark();
    Encoder.Context context =
        encoder.context(ops, batch, new Encoder.Words(inputs(batch), null), Noise.NONE);
    forTrees = copy(context.forTrees());
    forMorphemes =
        context.forMorphemes().equals(context.forTrees()) ? forTrees : copy(context.forMorphemes());
    ops.release(mark);
  }

  /** The first context layer's inputs, a row for each distinct word. */
  private CpuMatrix inputs(Batch batch) {
    CpuMatrix inputs = ops.scratch(batch.words().size(), cache.wordWidth());
    int token = 0;
    for (List<String> forms : chunks) {
      Arena.Mark mark = ops.mark();
      Batch chunk = Batch.of(List.of(forms));
      CpuMatrix rows = CpuMatrix.cpu(cache.of(ops, chunk).inputs());
      for (int word : chunk.wordOf()) {
        int to = inputs.at(batch.wordOf()[token++]);
        System.arraycopy(rows.data, rows.at(word), inputs.data, to, inputs.columns());
      }
      ops.release(mark);
    }
    return inputs;
  }

  /** One token's [characters × labels]. Asking in order scores each chunk once. */
  CpuMatrix syllables(FittingScorer scorer, int token) {
    if (token < first || token >= end) {
      score(scorer, token);
    }
    return ForwardPass.rowsOf(token - first, requireNonNull(scored), requireNonNull(scores));
  }

  private void score(FittingScorer scorer, int token) {
    int index = 0;
    for (first = 0; first + chunks.get(index).size() <= token; index++) {
      first += chunks.get(index).size();
    }
    end = first + chunks.get(index).size();
    Arena.Mark mark = ops.mark();
    scored = Batch.of(List.of(chunks.get(index)));
    Matrix context = forMorphemes.rows(first, end - first);
    scores = copy(scorer.scores(ops, scored, cache.of(ops, scored), context));
    ops.release(mark);
  }

  private CpuMatrix copy(Matrix scratch) {
    return new CpuMatrix(ops.read(scratch), 0, scratch.rows(), scratch.columns());
  }
}
