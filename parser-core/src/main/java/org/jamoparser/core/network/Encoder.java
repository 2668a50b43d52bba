package org.jamoparser.core.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jamoparser.core.ops.Lstm;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Ops;
import org.jamoparser.core.ops.Sequences;
import org.jspecify.annotations.Nullable;

/**
 * The layers that all treebanks share. {@link #words} does everything that depends on a word alone,
 * so a parser can cache it; {@link #context} runs stacked BiLSTM layers over the sentences.
 */
public final class Encoder {
  private final WordEncoder wordEncoder;
  private final List<Lstm> layers = new ArrayList<>();
  private final boolean residual;
  private final int treeLayers;
  private final @Nullable Dense syllable;
  private final @Nullable Matrix ngramTable;
  private final Ngrams ngrams;

  /**
   * All that depends on some words alone.
   *
   * @param inputs the first context layer's inputs, a row a word
   * @param syllables each character's share of the morpheme layer; null if there is no such layer
   */
  public record Words(Matrix inputs, @Nullable Matrix syllables) {}

  public Encoder(Architecture sizes, InputVocabularies lexicon, Parameters weights) {
    wordEncoder = new WordEncoder(sizes, lexicon, weights);
    residual = sizes.residual();
    treeLayers = sizes.treeLayers();
    for (int layer = 0; layer < sizes.layers(); layer++) {
      int inputs = layer == 0 ? wordEncoder.width() : sizes.context();
      layers.add(weights.lstm("context" + layer, inputs, sizes.hidden()));
    }
    ngrams = new Ngrams(sizes.ngrams(), lexicon);
    ngramTable =
        sizes.ngrams() == 0
            ? null
            : weights.get("ngrams", sizes.ngrams(), Ngrams.WIDTH, Parameters.Kind.TABLE);
    int sources = 2 * sizes.spelling() + (ngramTable == null ? 0 : Ngrams.WIDTH);
    syllable = sizes.syllable() == 0 ? null : weights.dense("syllable", sources, sizes.syllable());
  }

  public WordEncoder wordEncoder() {
    return wordEncoder;
  }

  public Words words(Ops ops, List<String> words, Noise noise, WordEncoder.Characters source) {
    WordEncoder.Encoded encoded = wordEncoder.encode(ops, words, noise, source);
    Matrix inputs =
        ops.lstmInputs(ops.dropout(encoded.vectors(), noise.dropout(), null), layers.get(0));
    Matrix states = encoded.states();
    if (syllable == null || states == null) {
      return new Words(inputs, null);
    }
    if (ngramTable != null) {
      states = ops.concat(states, ops.gather(ngramTable, ngrams.of(words, states.rows(), noise)));
    }
    return new Words(inputs, syllable.apply(ops, ops.dropout(states, noise.dropout(), null)));
  }

  public Context context(Ops ops, Batch batch, Words words, Noise noise) {
    return new Context(ops, batch, words, noise);
  }

  /** [tokens × 2H]: each token in its sentence. A layer runs when it is first needed. */
  public final class Context {
    private final Ops ops;
    private final Sequences sentences;
    private final Noise noise;

    /** Each layer's output so far, after dropout. */
    private final List<Matrix> outputs = new ArrayList<>();

    /** The last of them, before dropout. */
    private Matrix states;

    private Context(Ops ops, Batch batch, Words words, Noise noise) {
      this.ops = ops;
      this.noise = noise;
      sentences = batch.sentences();
      states = ops.lstm(words.inputs(), batch.wordOf(), layers.get(0), sentences);
      outputs.add(ops.dropout(states, noise.dropout(), sentences));
    }

    public Matrix forMorphemes() {
      return after(layers.size() - treeLayers);
    }

    public Matrix forTrees() {
      return after(layers.size());
    }

    private Matrix after(int count) {
      while (outputs.size() < count) {
        Lstm layer = layers.get(outputs.size());
        int[] inOrder = new int[sentences.rows()];
        Arrays.setAll(inOrder, token -> token);
        Matrix inputs = ops.lstmInputs(outputs.get(outputs.size() - 1), layer);
        Matrix next = ops.lstm(inputs, inOrder, layer, sentences);
        states = residual ? ops.add(states, next) : next;
        outputs.add(ops.dropout(states, noise.dropout(), sentences));
      }
      return outputs.get(count - 1);
    }
  }
}
