package org.jamoparser.core.network;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jamoparser.core.decode.ArcHybrid;
import org.jamoparser.core.ops.Ops;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.core.vocabulary.Tagset;

/** Takes the sentences of a batch through the transition system in step, scoring them together. */
public final class TransitionDecoder {
  private TransitionDecoder() {}

  /** Chooses the next action of one sentence. */
  public interface Policy {
    /** Returns an action that the state allows, given a score for each. */
    int choose(int sentence, ArcHybrid state, float[] scores);
  }

  /** The best action that the state and a further test allow; -1 if there is none. */
  public static int best(ArcHybrid state, Tagset tagset, float[] scores, IntPredicate wanted) {
    int best = -1;
    for (int action = 0; action < scores.length; action++) {
      if ((best < 0 || scores[action] > scores[best])
          && state.allows(action, tagset)
          && wanted.test(action)) {
        best = action;
      }
    }
    return best;
  }

  public static Policy greedy(Tagset tagset) {
    return (sentence, state, scores) -> best(state, tagset, scores, action -> true);
  }

  /** Returns each sentence's final state. */
  public static List<ArcHybrid> run(
      Ops ops, TransitionScorer.Scorers scorers, Sequences sentences, Policy policy) {
    List<ArcHybrid> states = new ArrayList<>();
    for (int s = 0; s < sentences.count(); s++) {
      states.add(new ArcHybrid(sentences.length(s)));
    }
    // A sentence of n words takes 2n steps, so the unfinished ones come first in this order.
    int[] order = sentences.longestFirst();
    float[] scores = new float[scorers.actions().output().weights().columns()];
    for (int active = order.length; active > 0; ) {
      int[] features = new int[active * ArcHybrid.FEATURES];
      for (int rank = 0; rank < active; rank++) {
        states
            .get(order[rank])
            .features(sentences.start(order[rank]), features, rank * ArcHybrid.FEATURES);
      }
      float[] moves = ops.read(scorers.moves().score(ops, features));
      float[] actions = ops.read(scorers.actions().score(ops, features));
      for (int rank = 0; rank < active; rank++) {
        for (int action = 0; action < scores.length; action++) {
          scores[action] =
              actions[rank * scores.length + action]
                  + moves[rank * ArcHybrid.MOVES + ArcHybrid.move(action)];
        }
        ArcHybrid state = states.get(order[rank]);
        state.apply(policy.choose(order[rank], state, scores));
      }
      while (active > 0 && states.get(order[active - 1]).isDone()) {
        active--;
      }
    }
    return states;
  }
}
