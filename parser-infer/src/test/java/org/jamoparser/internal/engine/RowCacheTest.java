package org.jamoparser.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RowCacheTest {
  @Test
  void staysBoundedAndKeepsFrequentKeysAmongAMillionRareOnes() {
    RowCache<String> cache = new RowCache<>(256);
    for (int i = 0; i < 1_000_000; i++) {
      String key = i % 4 == 0 ? "frequent" + i / 4 % 20 : "rare" + i;
      if (cache.get(key) == null) {
        cache.offer(key, () -> new float[] {key.length()});
      }
    }
    for (int i = 0; i < 20; i++) {
      assertThat(cache.get("frequent" + i)).containsExactly(("frequent" + i).length());
    }
    assertThat(IntStream.range(0, 1_000_000).filter(i -> cache.get("rare" + i) != null).count())
        .isLessThan(256);
  }
}
