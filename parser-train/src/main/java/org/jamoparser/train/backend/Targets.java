package org.jamoparser.train.backend;

import org.jamoparser.core.ops.Sequences;

/** What a softmax should give for each group of scores. */
public sealed interface Targets {
  /** For a column that a batch does not teach. */
  Targets NONE = new Classes(new int[0]);

  boolean isEmpty();

  /** A share for each score. */
  float[] shares(Sequences groups);

  /** The place of each group's one right score; a negative one teaches nothing. */
  record Classes(int[] places) implements Targets {
    @Override
    public boolean isEmpty() {
      return places.length == 0;
    }

    @Override
    public float[] shares(Sequences groups) {
      float[] shares = new float[groups.rows()];
      for (int group = 0; group < places.length; group++) {
        if (places[group] >= 0) {
          shares[groups.start(group) + places[group]] = 1;
        }
      }
      return shares;
    }
  }

  /** A share for each score; a group whose shares are zero teaches nothing. */
  record Distributions(float[] values) implements Targets {
    @Override
    public boolean isEmpty() {
      return values.length == 0;
    }

    @Override
    public float[] shares(Sequences groups) {
      return values;
    }
  }
}
