package org.jamoparser.train.learn;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jamoparser.core.decode.ArcHybrid;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.core.vocabulary.Vocabulary;

/** The dynamic oracle of the arc-hybrid system (Goldberg and Nivre 2013), for projective trees. */
public final class Oracle {
  /** Zero-based; the root is n. */
  private final int[] heads;

  private final int[] labels;

  /** Takes one-based heads with 0 for the root, and label ids. */
  public Oracle(int[] heads, int[] labels) {
    this.heads = Arrays.stream(heads).map(head -> head == 0 ? heads.length : head - 1).toArray();
    this.labels = labels;
  }

  /** How many gold arcs that are still within reach a move would put out of reach. */
  public int cost(ArcHybrid state, int move) {
    int next = state.next();
    int cost = 0;
    if (move == ArcHybrid.SHIFT) {
      for (int below = 0; below < state.depth(); below++) {
        int word = state.stack(below);
        cost += (heads[word] == next ? 1 : 0) + (below > 0 && heads[next] == word ? 1 : 0);
      }
      return cost;
    }
    int top = state.stack(0);
    for (int word = next; word < state.size(); word++) {
      cost += heads[word] == top ? 1 : 0;
    }
    boolean reachable = heads[top] >= next || heads[top] == state.stack(1);
    return cost + (reachable && heads[top] != state.head(move) ? 1 : 0);
  }

  /**
   * Tells the best of the allowed actions from the rest. They need not be free: the single-root
   * rule may forbid every free one.
   */
  public IntPredicate best(ArcHybrid state, Tagset tagset) {
    int[] costs = new int[ArcHybrid.MOVES];
    int[] onlyLabel = {Vocabulary.ABSENT, Vocabulary.ABSENT, Vocabulary.ABSENT};
    for (int move = 0; move < costs.length; move++) {
      costs[move] = state.allowsMove(move) ? cost(state, move) : Integer.MAX_VALUE;
      if (move != ArcHybrid.SHIFT && state.allowsMove(move)) {
        int top = state.stack(0);
        if (heads[top] == state.head(move)
            && tagset.allows(labels[top], heads[top] == state.size())) {
          onlyLabel[move] = labels[top];
        }
      }
    }
    int least = Math.min(costs[0], Math.min(costs[1], costs[2]));
    return action -> {
      int move = ArcHybrid.move(action);
      return costs[move] == least
          && (onlyLabel[move] == Vocabulary.ABSENT || onlyLabel[move] == ArcHybrid.label(action));
    };
  }
}
