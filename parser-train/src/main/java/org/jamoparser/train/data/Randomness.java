package org.jamoparser.train.data;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/** Every random choice of a run follows from its seed and from where in the run it is made. */
public enum Randomness {
  WEIGHTS,
  SOURCE_ORDER,
  BATCHES,
  STEP,
  MISTYPING,
  STRANDING;

  public SplittableRandom at(long seed, long place) {
    return new SplittableRandom(
        new SplittableRandom(seed * 31 + name().hashCode()).nextLong() + place);
  }

  static <T> void shuffle(List<T> items, SplittableRandom random) {
    for (int i = items.size() - 1; i > 0; i--) {
      Collections.swap(items, i, random.nextInt(i + 1));
    }
  }
}
