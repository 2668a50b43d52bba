package org.jamoparser.core.network;

import org.jamoparser.core.ops.Activation;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Ops;
import org.jamoparser.core.ops.Pairs;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.ops.Sequences;

/**
 * Scores every arc of a sentence, then the labels of chosen arcs (after Dozat and Manning 2017).
 */
public final class BiaffineScorer {
  private final Dense arcDependent;
  private final Dense arcHead;
  private final Dense arcForm;
  private final Dense distances;
  private final Dense labelDependent;
  private final Dense labelHead;
  private final Dense labels;

  BiaffineScorer(String prefix, Architecture sizes, int labelCount, Parameters weights) {
    arcDependent = weights.dense(prefix + ".arc.dependent", sizes.context(), sizes.arc());
    arcHead = weights.dense(prefix + ".arc.head", sizes.context(), sizes.arc());
    arcForm = weights.dense(prefix + ".arc.form", sizes.arc(), sizes.arc());
    distances = weights.dense(prefix + ".arc.distances", sizes.arc(), Pairs.DISTANCES);
    labelDependent = weights.dense(prefix + ".label.dependent", sizes.context(), sizes.label());
    labelHead = weights.dense(prefix + ".label.head", sizes.context(), sizes.label());
    labels = weights.dense(prefix + ".labels", 3 * sizes.label(), labelCount);
  }

  /** The scores as {@link Pairs} lays them out. */
  public Matrix arcs(Ops ops, Matrix context, Sequences sentences, Noise noise) {
    Matrix dependents = role(ops, arcDependent, context, sentences, noise);
    Matrix heads = role(ops, arcHead, context, sentences, noise);
    return ops.pairScores(
        arcForm.apply(ops, dependents), heads, distances.apply(ops, dependents), sentences);
  }

  /**
   * [tokens × labels].
   *
   * @param heads for each token, the one-based position of its head, or 0
   */
  public Matrix labels(Ops ops, Matrix context, Sequences sentences, int[] heads, Noise noise) {
    int[] rows = sentences.owners();
    for (int token = 0; token < rows.length; token++) {
      rows[token] = heads[token] == 0 ? token : sentences.start(rows[token]) + heads[token] - 1;
    }
    Matrix dependent = role(ops, labelDependent, context, sentences, noise);
    Matrix head = ops.gather(role(ops, labelHead, context, sentences, noise), Rows.of(rows));
    return labels.apply(
        ops, ops.concat(ops.concat(dependent, head), ops.multiply(dependent, head)));
  }

  private static Matrix role(
      Ops ops, Dense layer, Matrix context, Sequences sentences, Noise noise) {
    return ops.dropout(
        layer.apply(ops, context, Activation.LEAKY_RELU), noise.dropout(), sentences);
  }
}
