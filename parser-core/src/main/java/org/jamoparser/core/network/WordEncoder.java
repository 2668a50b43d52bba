package org.jamoparser.core.network;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jamoparser.core.morph.WordView;
import org.jamoparser.core.ops.Activation;
import org.jamoparser.core.ops.Lstm;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Ops;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.jspecify.annotations.Nullable;

/**
 * Builds each word's vector, out of context: a BiLSTM over its characters, whose two last states
 * join its pre-trained vectors and its n-grams under a tanh, and beside that the word's own vector.
 */
public final class WordEncoder {
  /** The name of the table of words' own vectors. */
  public static final String WORDS = "words";

  /** What a word's n-grams add to the inputs of its vector: its start beside its end. */
  public static final int NGRAM_WIDTH = 2 * Ngrams.WIDTH;

  private final InputVocabularies lexicon;
  private final CharacterEncoder characters;
  private final @Nullable Lstm spelling;
  private final @Nullable Dense spelled;
  private final @Nullable Matrix words;
  private final @Nullable Matrix ngrams;

  /**
   * The encoding of some words.
   *
   * @param vectors [words × {@link #width}]
   * @param states [characters × 2 · spelling units]; null without a spelling LSTM
   */
  public record Encoded(Matrix vectors, @Nullable Matrix states) {}

  /** Gives what {@link #characterInputs} would, perhaps from a cache. */
  public interface Characters {
    Matrix inputs(Ops ops, int[] keys);
  }

  public WordEncoder(Architecture sizes, InputVocabularies lexicon, Parameters weights) {
    this.lexicon = lexicon;
    characters = new CharacterEncoder(sizes, lexicon, weights);
    int units = sizes.spelling();
    ngrams =
        sizes.wordNgrams() == 0
            ? null
            : weights.get("word-ngrams", sizes.wordNgrams(), Ngrams.WIDTH, Parameters.Kind.TABLE);
    int sources = 2 * units + lexicon.vectorWidth() + (ngrams == null ? 0 : NGRAM_WIDTH);
    spelling =
        units == 0 ? null : weights.lstm("spelling", sizes.jamo() + sizes.characters(), units);
    spelled = sources == 0 ? null : weights.dense("spelled", sources, sizes.spelled());
    words =
        sizes.words() == 0
            ? null
            : weights.get(WORDS, lexicon.words().size() + 1, sizes.words(), Parameters.Kind.TABLE);
  }

  public int width() {
    return (spelled == null ? 0 : spelled.weights().columns())
        + (words == null ? 0 : words.columns());
  }

  /** The spelling LSTM's inputs, a row for each key. Without noise a key is a code point. */
  public Matrix characterInputs(Ops ops, int[] keys) {
    return ops.lstmInputs(characters.encode(ops, keys), requireNonNull(spelling));
  }

  /** Encodes words that are each a {@link WordView}. */
  public Encoded encode(Ops ops, List<String> forms, Noise noise, Characters source) {
    Matrix states = null;
    Matrix vectors = null;
    if (spelling != null) {
      Sequences spellings = Batch.spellings(forms);
      states = spell(ops, spelling, forms, spellings, noise, source);
      vectors = lastStates(ops, states, spellings);
    }
    if (!lexicon.vectors().isEmpty()) {
      vectors = beside(ops, vectors, pretrained(ops, forms, noise));
    }
    if (ngrams != null) {
      Matrix ends =
          ops.gather(ngrams, WordNgrams.of(forms, lexicon.morphemes(), ngrams.rows(), noise));
      vectors = beside(ops, vectors, ops.reshape(ends, forms.size(), NGRAM_WIDTH));
    }
    if (spelled != null) {
      vectors = spelled.apply(ops, requireNonNull(vectors), Activation.TANH);
    }
    if (words != null) {
      int[] rows = new int[forms.size()];
      for (int w = 0; w < rows.length; w++) {
        int id = lexicon.words().indexOf(forms.get(w));
        rows[w] = id == Vocabulary.ABSENT || noise.hides(Noise.Input.WORD, id) ? 0 : id + 1;
      }
      vectors = beside(ops, vectors, ops.gather(words, Rows.of(rows)));
    }
    return new Encoded(requireNonNull(vectors), states);
  }

  private static Matrix beside(Ops ops, @Nullable Matrix left, Matrix right) {
    return left == null ? right : ops.concat(left, right);
  }

  private Matrix spell(
      Ops ops,
      Lstm layer,
      List<String> forms,
      Sequences spellings,
      Noise noise,
      Characters source) {
    int[] rows = new int[spellings.rows()];
    int[] keys = new int[rows.length];
    Map<Integer, Integer> distinct = new HashMap<>();
    int position = 0;
    for (String form : forms) {
      for (int i = 0; i < form.length(); i += Character.charCount(form.codePointAt(i))) {
        int key = characters.key(form.codePointAt(i), noise);
        Integer earlier = distinct.putIfAbsent(key, distinct.size());
        rows[position] = earlier == null ? distinct.size() - 1 : earlier;
        keys[rows[position++]] = key;
      }
    }
    return ops.lstm(
        source.inputs(ops, Arrays.copyOf(keys, distinct.size())), rows, layer, spellings);
  }

  /** The forward state at each word's end beside the backward state at its start. */
  private static Matrix lastStates(Ops ops, Matrix states, Sequences spellings) {
    int[] rows = new int[2 * spellings.count()];
    for (int w = 0; w < spellings.count(); w++) {
      rows[2 * w] = 2 * (spellings.start(w + 1) - 1);
      rows[2 * w + 1] = 2 * spellings.start(w) + 1;
    }
    Matrix halves = ops.reshape(states, 2 * states.rows(), states.columns() / 2);
    return ops.reshape(ops.gather(halves, Rows.of(rows)), spellings.count(), states.columns());
  }

  private Matrix pretrained(Ops ops, List<String> forms, Noise noise) {
    int width = lexicon.vectorWidth();
    float[] values = new float[forms.size() * width];
    int at = 0;
    for (String form : forms) {
      for (VectorTable table : lexicon.vectors()) {
        int id = table.find(form);
        if (id != Vocabulary.ABSENT && !noise.hides(Noise.Input.VECTOR, id)) {
          table.copyRow(id, values, at);
        }
        at += table.dimensions();
      }
    }
    return ops.dropout(ops.constant(forms.size(), width, values), noise.dropout(), null);
  }
}
