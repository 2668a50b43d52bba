package org.jamoparser.internal.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.network.Encoder;
import org.jamoparser.core.network.Parameters;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.CpuOps;
import org.jamoparser.internal.cpu.Kernels;

/**
 * Analyses tokenised sentences on the calling thread. Threads share its weights and caches, and
 * borrow scratch space. A sentence gets the same analysis in any company.
 */
public final class Engine {
  /** The heap beyond what a model, the longest sentence and its caller need. */
  private static final long SPARE_HEAP =
      Math.max(0, Runtime.getRuntime().maxMemory() - (128L << 20));

  /** One thread's scratch space, up to what a full batch can use. */
  private static final long BATCH_BYTES = Math.min(28L << 20, (3 << 20) + SPARE_HEAP / 16);

  private static final long CACHE_BYTES = Math.min(96L << 20, (1 << 20) + SPARE_HEAP / 8);

  /** Up to this many tokens, a sentence's context layers and arcs take a few megabytes. */
  private static final int LONG_SENTENCE = 500;

  /**
   * A longer one takes up to 30 MB whatever the budget, so the threads of a JVM take turns at
   * those: one at a time for each 256 MB of heap.
   */
  private static final Semaphore LONG_SENTENCES =
      new Semaphore(
          (int) Math.min(1 << 16, Math.max(1, Runtime.getRuntime().maxMemory() >> 28)), true);

  /**
   * The first few tokens go through the plain loops. The Vector API is very slow until it has been
   * compiled, which a program that parses one sentence should not wait for.
   */
  private static final int FIRST_TOKENS = 100;

  private final AtomicInteger firstTokensLeft;
  private final Kernels kernels;
  private final Encoder encoder;
  private final List<String> names;

  /** Each scheme's layers, with the one morpheme layer, and its decoding; by its name. */
  private final Map<String, Decoding> schemes;

  private final CachedWords words;
  private final Decoding decoding;
  private final boolean trees;
  private final BatchBudget budget;

  /** Bounded, so that a burst of callers does not pin its scratch space for good. */
  private final Deque<CpuOps> idle;

  public Engine(Model model) {
    this(model, Kernels.fastest());
  }

  public Engine(Model model, Kernels kernels) {
    this(model, kernels, BATCH_BYTES);
  }

  Engine(Model model, Kernels kernels, long batchBytes) {
    this.kernels = kernels;
    firstTokensLeft = new AtomicInteger(FIRST_TOKENS);
    idle = new LinkedBlockingDeque<>(2 * Runtime.getRuntime().availableProcessors());
    budget = new BatchBudget(model, batchBytes);
    Parameters weights =
        model.weights(tensor -> new CpuMatrix(tensor.values(), 0, tensor.rows(), tensor.columns()));
    encoder = new Encoder(model.architecture(), model.lexicon(), weights);
    words = new CachedWords(encoder, model.architecture(), CACHE_BYTES);
    names = model.schemeNames();
    schemes = Decoding.ofSchemes(model, weights);
    decoding = decoding(model.defaultScheme());
    trees = true;
  }

  private Engine(Engine shared, Decoding decoding, boolean trees) {
    firstTokensLeft = shared.firstTokensLeft;
    kernels = shared.kernels;
    encoder = shared.encoder;
    names = shared.names;
    schemes = shared.schemes;
    words = shared.words;
    budget = shared.budget;
    idle = shared.idle;
    this.decoding = decoding;
    this.trees = trees;
  }

  /** Returns an engine for another of the model's schemes. It shares all that this one holds. */
  public Engine withScheme(String name) {
    return new Engine(this, decoding(name), trees);
  }

  /** Returns an engine that stops at the morphemes, and likewise shares all. */
  public Engine withoutTrees() {
    if (decoding.outputs.morphemes() == null) {
      throw new JamoException(
          "this model finds no morphemes, so without trees it would give nothing");
    }
    return new Engine(this, decoding, false);
  }

  private Decoding decoding(String scheme) {
    Decoding found = schemes.get(scheme);
    if (found == null) {
      throw new JamoException(
          "the model has no scheme '" + scheme + "'; it has " + String.join(", ", names));
    }
    return found;
  }

  public Scheme scheme() {
    return decoding.scheme;
  }

  /** The names of the model's schemes, its default first. */
  public List<String> schemeNames() {
    return names;
  }

  /** Returns an encoded batch of this model's under this engine's scheme. */
  public ForwardPass rescore(ForwardPass pass) {
    return pass.with(decoding.outputs);
  }

  /** Returns an analysis for each sentence, in order. */
  public List<Analysis> analyse(List<Tokens> sentences) {
    int[] lengths = new int[sentences.size()];
    for (int s = 0; s < lengths.length; s++) {
      lengths[s] = sentences.get(s).forms().size();
    }
    // Sentences of like length end together, which keeps the LSTM's steps full.
    int[] order = new Sequences(lengths).longestFirst();
    List<Tokens> sorted = new ArrayList<>(order.length);
    for (int index : order) {
      sorted.add(sentences.get(index));
    }
    Analysis[] analyses = new Analysis[order.length];
    for (int first = 0; first < order.length; ) {
      List<Tokens> rest = sorted.subList(first, order.length);
      for (Analysis analysis : analyseBatch(rest.subList(0, budget.batchSize(rest)))) {
        analyses[order[first++]] = analysis;
      }
    }
    return Arrays.asList(analyses);
  }

  private List<Analysis> analyseBatch(List<Tokens> sentences) {
    List<List<String>> forms = new ArrayList<>(sentences.size());
    for (Tokens sentence : sentences) {
      forms.add(sentence.forms());
    }
    Batch batch = Batch.of(forms);
    if (forms.size() > 1 || budget.cost(forms.get(0)) <= budget.bytes()) {
      return run(batch, pass -> decoding.of(pass, sentences, trees));
    }
    List<List<String>> chunks = budget.chunks(forms.get(0));
    boolean takesTurn = batch.tokens() > LONG_SENTENCE;
    if (takesTurn) {
      LONG_SENTENCES.acquireUninterruptibly();
    }
    try {
      return withScratch(
          batch,
          ops -> {
            var chunked = new ChunkedSentence(ops, encoder, words, batch, chunks);
            return decoding.of(
                new ForwardPass(ops, decoding.outputs, batch, chunked), sentences, trees);
          });
    } finally {
      if (takesTurn) {
        LONG_SENTENCES.release();
      }
    }
  }

  /** Encodes a batch, whatever its size, and lets {@code use} ask for its scores. */
  public <T> T run(Batch batch, Function<ForwardPass, T> use) {
    return withScratch(
        batch, ops -> use.apply(new ForwardPass(ops, encoder, decoding.outputs, words, batch)));
  }

  private <T> T withScratch(Batch batch, Function<CpuOps, T> work) {
    if (firstTokensLeft.get() > 0 && firstTokensLeft.addAndGet(-batch.tokens()) > 0) {
      return work.apply(new CpuOps(Kernels.plain(), 0));
    }
    CpuOps borrowed = idle.pollFirst();
    CpuOps ops = borrowed == null ? new CpuOps(kernels, budget.bytes()) : borrowed;
    T result = work.apply(ops);
    ops.release();
    idle.offerFirst(ops);
    return result;
  }
}
