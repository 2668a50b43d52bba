package org.jamoparser.core.network;

import java.util.function.UnaryOperator;
import org.jamoparser.core.decode.ArcHybrid;
import org.jamoparser.core.ops.Activation;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Ops;
import org.jamoparser.core.ops.Rows;

/**
 * The two scorers of Kiperwasser and Goldberg (2016): one for moves, one for moves with labels.
 * Each token is projected once for each feature slot, so that a step only sums vectors.
 */
public final class TransitionScorer {
  private static final int SLOTS = ArcHybrid.FEATURES;

  private final Layers moves;
  private final Layers actions;

  TransitionScorer(String prefix, Architecture sizes, int labels, Parameters weights) {
    moves = Layers.of(prefix + ".move", sizes.context(), sizes.arc(), ArcHybrid.MOVES, weights);
    actions =
        Layers.of(
            prefix + ".action", sizes.context(), sizes.label(), ArcHybrid.actions(labels), weights);
  }

  public Scorers project(Ops ops, Matrix context) {
    return new Scorers(moves.project(ops, context), actions.project(ops, context));
  }

  private record Layers(Dense slots, Matrix placeholders, Dense output) {
    static Layers of(String name, int inputs, int hidden, int outputs, Parameters weights) {
      return new Layers(
          weights.dense(name + ".slots", inputs, SLOTS * hidden),
          weights.get(name + ".placeholders", 2 * SLOTS, hidden, Parameters.Kind.TABLE),
          weights.dense(name + "s", hidden, outputs));
    }

    Scorer project(Ops ops, Matrix context) {
      Matrix projected =
          ops.reshape(slots.apply(ops, context), context.rows() * SLOTS, placeholders.columns());
      return new Scorer(projected, placeholders, output);
    }
  }

  /** Both scorers, ready for the steps of one batch. An action's score is the sum of the two. */
  public record Scorers(Scorer moves, Scorer actions) {
    /** The same scorers on another back end. */
    public Scorers copy(Ops from, Ops to) {
      return new Scorers(moves.copy(from, to), actions.copy(from, to));
    }
  }

  /**
   * One scorer, ready for the steps of one batch.
   *
   * @param tokens [tokens · slots × hidden]
   * @param placeholders [2 · slots × hidden]: for an empty slot, then for the root
   */
  public record Scorer(Matrix tokens, Matrix placeholders, Dense output) {
    /** [steps × outputs] for [steps × slots] features, as {@link ArcHybrid#features} gives them. */
    public Matrix score(Ops ops, int[] features) {
      int[] tokenRows = new int[features.length];
      int[] placeholderRows = new int[features.length];
      for (int i = 0; i < features.length; i++) {
        int item = features[i];
        int slot = i % SLOTS;
        tokenRows[i] = item >= 0 ? item * SLOTS + slot : Rows.NONE;
        placeholderRows[i] = item >= 0 ? Rows.NONE : (item == ArcHybrid.ROOT ? SLOTS : 0) + slot;
      }
      Matrix sum =
          ops.add(
              ops.gather(tokens, new Rows(tokenRows, SLOTS)),
              ops.gather(placeholders, new Rows(placeholderRows, SLOTS)));
      return output.apply(ops, ops.activate(sum, Activation.TANH));
    }

    private Scorer copy(Ops from, Ops to) {
      UnaryOperator<Matrix> copy = x -> to.constant(x.rows(), x.columns(), from.read(x));
      return new Scorer(
          copy.apply(tokens),
          copy.apply(placeholders),
          new Dense(copy.apply(output.weights()), copy.apply(output.bias())));
    }
  }
}
