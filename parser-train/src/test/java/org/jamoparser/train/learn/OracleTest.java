package org.jamoparser.train.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jamoparser.core.decode.ArcHybrid;
import org.jamoparser.core.network.TransitionDecoder;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class OracleTest {
  private static final Tagset TAGSET =
      new Tagset(Vocabulary.of(List.of("root", "a", "b")), 0, Vocabulary.EMPTY, Vocabulary.EMPTY);

  @Test
  void costsAgreeWithBruteForceOverTheTextbookSystem() {
    int states = 0;
    int[] stranded = {0};
    for (int n = 1; n <= 5; n++) {
      for (int[] gold : projectiveTrees(n)) {
        int[] labels = Arrays.stream(gold).map(head -> head == 0 ? 0 : 2).toArray();
        states += check(gold, new Oracle(gold, labels), List.of(), stranded);
      }
    }
    assertThat(states).isGreaterThan(10_000);
    assertThat(stranded[0])
        .as("states where the single-root rule forbids every free move")
        .isPositive();
  }

  @Test
  void followingItBuildsTheGoldTree() {
    Random random = new Random(8);
    for (int[] gold : projectiveTrees(6)) {
      int[] labels =
          Arrays.stream(gold).map(head -> head == 0 ? 0 : 1 + random.nextInt(2)).toArray();
      ArcHybrid state = new ArcHybrid(6);
      float[] scores = new float[ArcHybrid.actions(3)];
      while (!state.isDone()) {
        for (int i = 0; i < scores.length; i++) {
          scores[i] = random.nextFloat();
        }
        state.apply(
            TransitionDecoder.best(
                state, TAGSET, scores, new Oracle(gold, labels).best(state, TAGSET)));
      }
      assertThat(state.heads()).isEqualTo(gold);
      assertThat(state.labels()).isEqualTo(labels);
    }
  }

  /** Checks the state after some moves and all that follow it, and counts them. */
  private static int check(int[] gold, Oracle oracle, List<Integer> moves, int[] stranded) {
    ArcHybrid state = replay(gold.length, moves);
    if (state.isDone()) {
      return 0;
    }
    List<Integer> stack = new ArrayList<>();
    for (int below = state.depth() - 1; below >= 0; below--) {
      stack.add(state.stack(below));
    }
    int states = 1;
    boolean anyFree = false;
    for (int move = 0; move < ArcHybrid.MOVES; move++) {
      if (state.allowsMove(move)) {
        int lost =
            mostGoldArcs(gold, stack, state.next()) - mostAfter(gold, stack, state.next(), move);
        assertThat(oracle.cost(state, move))
            .as("%s after %s", Arrays.toString(gold), moves)
            .isEqualTo(lost);
        anyFree |= lost == 0;
        states += check(gold, oracle, plus(moves, move), stranded);
      }
    }
    stranded[0] += anyFree ? 0 : 1;
    assertThat(
            TransitionDecoder.best(
                state, TAGSET, new float[ArcHybrid.actions(3)], oracle.best(state, TAGSET)))
        .isNotNegative();
    return states;
  }

  /** The textbook system, in which any number of words may attach to the root. */
  private static int mostGoldArcs(int[] gold, List<Integer> stack, int next) {
    int most = 0;
    for (int move = 0; move < ArcHybrid.MOVES; move++) {
      if (move == ArcHybrid.SHIFT ? next < gold.length : stack.size() >= move) {
        most = Math.max(most, mostAfter(gold, stack, next, move));
      }
    }
    return most;
  }

  private static int mostAfter(int[] gold, List<Integer> stack, int next, int move) {
    if (move == ArcHybrid.SHIFT) {
      return mostGoldArcs(gold, plus(stack, next), next + 1);
    }
    int top = stack.size() - 1;
    int head = move == ArcHybrid.LEFT ? next : stack.get(top - 1);
    boolean right = gold[stack.get(top)] == (head + 1) % (gold.length + 1);
    return (right ? 1 : 0) + mostGoldArcs(gold, stack.subList(0, top), next);
  }

  private static List<int[]> projectiveTrees(int n) {
    Map<String, int[]> trees = new TreeMap<>();
    Deque<List<Integer>> open = new ArrayDeque<>(List.of(List.of()));
    while (!open.isEmpty()) {
      List<Integer> moves = open.pop();
      ArcHybrid state = replay(n, moves);
      if (state.isDone()) {
        trees.put(Arrays.toString(state.heads()), state.heads());
      }
      IntStream.range(0, ArcHybrid.MOVES)
          .filter(state::allowsMove)
          .forEach(move -> open.push(plus(moves, move)));
    }
    // The known counts of single-rooted projective trees.
    assertThat(trees).hasSize(new int[] {1, 2, 7, 30, 143, 728}[n - 1]);
    return List.copyOf(trees.values());
  }

  private static ArcHybrid replay(int n, List<Integer> moves) {
    ArcHybrid state = new ArcHybrid(n);
    moves.forEach(state::apply);
    return state;
  }

  private static List<Integer> plus(List<Integer> items, int item) {
    return Stream.concat(items.stream(), Stream.of(item)).toList();
  }
}
