package org.jamoparser.core.morph;

/**
 * A word with the network's scores for its characters.
 *
 * @param characters composed code points
 * @param scores from {@code at} on, [characters of the word's {@link WordView} × labels]
 * @param sejong whether the labels are known to have Sejong's tags
 */
record ScoredWord(int[] characters, float[] scores, int at, LabelSet set, boolean sejong) {
  boolean isSeen(int position) {
    return WordView.place(position, characters.length) >= 0;
  }

  /** Where the scores of a character that {@link #isSeen} start. */
  int row(int position) {
    return at + WordView.place(position, characters.length) * set.labels.length;
  }

  /** The best of the labels that fit a character. */
  int best(int position) {
    int row = row(position);
    int[] candidates = set.fitting(characters[position]);
    int best = candidates[0];
    float top = scores[row + best];
    for (int l : candidates) {
      if (scores[row + l] > top) {
        top = scores[row + l];
        best = l;
      }
    }
    return best;
  }

  /** How far a label's score lies under the best one's, in nats. */
  float cost(int position, int label) {
    return scores[row(position) + best(position)] - scores[row(position) + label];
  }
}
