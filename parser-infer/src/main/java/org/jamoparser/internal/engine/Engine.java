package org.jamoparser.internal.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.net.Sequences;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.network.Encoder;
import org.jamoparser.core.network.Heads;
import org.jamoparser.core.network.Weights;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.CpuOps;
import org.jamoparser.internal.cpu.Kernels;

/**
 * Analyses tokenised sentences on the calling thread. Threads share its weights and caches, and
 * borrow scratch space. A sentence gets the same analysis in any company.
 */
public final class Engine {
  /** A batch's characters: enough to fill the kernel's tiles, few enough to stay in the cache. */
  private static final int BATCH_CHARACTERS = 1400;

  private static final long MOST_CACHE_BYTES = 96L << 20;

  /**
   * The first few tokens go through the plain loops. The Vector API is very slow until it has been
   * compiled, which a program that parses one sentence should not wait for.
   */
  private static final int FIRST_TOKENS = 100;

  private final AtomicInteger firstTokensLeft = new AtomicInteger(FIRST_TOKENS);
  private final Kernels kernels;
  private final Encoder encoder;
  private final Heads heads;
  private final CachedWords words;
  private final Decoding decoding;

  /** Bounded, so that a burst of callers does not pin its scratch space for good. */
  private final Deque<CpuOps> idle =
      new LinkedBlockingDeque<>(2 * Runtime.getRuntime().availableProcessors());

  public Engine(Model model) {
    this(model, Kernels.fastest());
  }

  public Engine(Model model, Kernels kernels) {
    this.kernels = kernels;
    Weights weights =
        model.weights(tensor -> new CpuMatrix(tensor.values(), 0, tensor.rows(), tensor.columns()));
    encoder = new Encoder(model.architecture(), model.lexicon(), weights);
    heads = Heads.of(Heads.MAIN, model.architecture(), model.tagset(), weights);
    long cacheBytes = Math.min(MOST_CACHE_BYTES, Runtime.getRuntime().maxMemory() / 8);
    words = new CachedWords(encoder, model.architecture(), cacheBytes);
    decoding = new Decoding(model);
  }

  /** Returns an analysis for each sentence, in order. */
  public List<Analysis> analyse(List<Tokens> sentences) {
    int[] lengths = new int[sentences.size()];
    for (int s = 0; s < lengths.length; s++) {
      lengths[s] = sentences.get(s).forms().size();
    }
    // Sentences of like length end together, which keeps the LSTM's steps full.
    int[] order = new Sequences(lengths).longestFirst();
    Analysis[] analyses = new Analysis[order.length];
    for (int first = 0; first < order.length; ) {
      List<Tokens> batch = new ArrayList<>();
      List<List<String>> forms = new ArrayList<>();
      for (int size = 0; first + batch.size() < order.length && !isFull(size, batch.size()); ) {
        Tokens sentence = sentences.get(order[first + batch.size()]);
        batch.add(sentence);
        forms.add(sentence.forms());
        for (String form : sentence.forms()) {
          size += form.length();
        }
      }
      for (Analysis analysis : run(Batch.of(forms), pass -> decoding.of(pass, batch))) {
        analyses[order[first++]] = analysis;
      }
    }
    return Arrays.asList(analyses);
  }

  /** An LSTM step has a row for each sentence, so whole tiles of sentences are best. */
  private static boolean isFull(int characters, int sentences) {
    return characters
        >= (sentences % Kernels.TILE_ROWS == 0 ? BATCH_CHARACTERS : 2 * BATCH_CHARACTERS);
  }

  /** Encodes a batch and lets {@code use} ask for its scores. */
  public <T> T run(Batch batch, Function<Pass, T> use) {
    if (firstTokensLeft.get() > 0 && firstTokensLeft.addAndGet(-batch.tokens()) > 0) {
      return use.apply(new Pass(new CpuOps(Kernels.plain()), encoder, heads, words, batch));
    }
    CpuOps borrowed = idle.pollFirst();
    CpuOps ops = borrowed == null ? new CpuOps(kernels) : borrowed;
    T result = use.apply(new Pass(ops, encoder, heads, words, batch));
    ops.release();
    idle.offerFirst(ops);
    return result;
  }
}
