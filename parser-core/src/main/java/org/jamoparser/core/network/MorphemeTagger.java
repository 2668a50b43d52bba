package org.jamoparser.core.network;

import static java.util.Objects.requireNonNull;

import org.jamoparser.core.ops.Activation;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Ops;
import org.jamoparser.core.ops.Rows;

/**
 * Scores each character's label from its place in its word and its word's place in the sentence.
 */
public final class MorphemeTagger {
  private final Dense fromContext;
  private final Dense labels;

  MorphemeTagger(String prefix, Architecture sizes, int labelCount, Parameters weights) {
    fromContext = weights.dense(prefix + ".syllable.context", sizes.context(), sizes.syllable());
    labels = weights.dense(prefix + ".syllables", sizes.syllable(), labelCount);
  }

  /** [characters of the tokens × labels]. */
  public Matrix scores(Ops ops, Batch batch, Encoder.Words words, Matrix context) {
    return labels.apply(ops, features(ops, batch, words, context));
  }

  /** From {@link #features} to {@link #scores}. */
  public Dense labels() {
    return labels;
  }

  /** A row for each character of the tokens. */
  public Matrix features(Ops ops, Batch batch, Encoder.Words words, Matrix context) {
    Matrix own = ops.gather(requireNonNull(words.syllables()), Rows.of(batch.spellingRows()));
    Matrix around =
        ops.gather(fromContext.apply(ops, context), Rows.of(batch.syllables().owners()));
    return ops.activate(ops.add(own, around), Activation.LEAKY_RELU);
  }
}
