package org.jamoparser.core.network;

/** What training hides from the network, so that it learns to do without. */
public interface Noise {
  Noise NONE =
      new Noise() {
        @Override
        public float dropout() {
          return 0;
        }

        @Override
        public boolean hides(Input input, int id) {
          return false;
        }
      };

  /** The things that can be hidden. */
  enum Input {
    LETTER,
    CHARACTER,
    WORD,
    /** A pre-trained vector. */
    VECTOR,
    NGRAM
  }

  float dropout();

  /** Draws whether this use of a known item is to be treated as unknown. */
  boolean hides(Input input, int id);
}
