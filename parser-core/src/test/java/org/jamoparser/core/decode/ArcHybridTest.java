package org.jamoparser.core.decode;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jamoparser.core.network.TransitionDecoder;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class ArcHybridTest {
  private static final Tagset TAGSET =
      new Tagset(Vocabulary.of(List.of("a", "root", "b")), 1, Vocabulary.EMPTY, Vocabulary.EMPTY);

  @Test
  void anyScoresGiveATreeWhoseRootAloneHasTheRootLabel() {
    Random random = new Random(3);
    for (int trial = 0; trial < 500; trial++) {
      ArcHybrid state = new ArcHybrid(1 + random.nextInt(12));
      float[] scores = new float[ArcHybrid.actions(3)];
      while (!state.isDone()) {
        for (int i = 0; i < scores.length; i++) {
          scores[i] = random.nextInt(5) < trial % 6 ? Float.NaN : random.nextFloat();
        }
        state.apply(TransitionDecoder.greedy(TAGSET).choose(0, state, scores));
      }
      assertThat(SpanningTreeTest.isTree(state.heads())).isTrue();
      for (int word = 0; word < state.size(); word++) {
        assertThat(state.labels()[word] == 1).isEqualTo(state.heads()[word] == 0);
      }
    }
  }

  @Test
  void featuresNameTheOutermostDescendants() {
    ArcHybrid state = new ArcHybrid(4);
    // 0 attaches to 1, 1 to 2, and 3 to 2. With the first label, an action equals its move.
    IntStream.of(0, 1, 0, 1, 0, 0, 2).forEach(state::apply);
    int[] features = new int[ArcHybrid.FEATURES];
    state.features(10, features, 0);
    assertThat(features).containsExactly(12, 10, 13, -1, -1, -1, -1, -1, -1, -2, -2, -2);
  }
}
