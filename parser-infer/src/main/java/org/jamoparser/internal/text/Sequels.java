package org.jamoparser.internal.text;

import java.util.Arrays;

/** The words that carry a sentence on after quoted speech or thought: 라고, 하며 and their kin. */
final class Sequels {
  private static final int[] AFTER_ANY_STOP =
      hashes(
          "라고 라고는 라고도 라는 라며 라면서 라던 라든가 라거나 이라고 이라는 이라며 이라면서 이란 란 고 며 면서 를 을 는 가 의 에 로 와 과 등 등의 등을 등이 등과 등으로");
  private static final int[] AFTER_SPEECH =
      hashes(
          "하고 하고는 하며 하면서 하는 하던 하니 하니까 하자 하면 하여 하길래 하기에 하더니 하더라 하더군요 하신다 하셨다 하였다 한다 했다 했더니 했는데 했지만 했어요 했습니다 합니다 싶다 싶은 싶어 싶어서 싶을 싶었다 싶었는데 싶네요 싶어요 싶습니다 싶기도 같은 따위의");

  private Sequels() {}

  /**
   * Whether a piece continues the sentence before it.
   *
   * @param speech whether that ends in a quotation, a question or a cry, and not in a plain stop
   */
  static boolean continues(Pieces pieces, long index, boolean speech) {
    Piece word = pieces.at(index);
    Piece next = pieces.hasNextOnLine(index) ? pieces.at(index + 1) : Context.NOTHING;
    if (Arrays.binarySearch(AFTER_ANY_STOP, word.hash) >= 0) {
      // Standing alone after a plain stop, one syllable is more likely a word: 고 김 씨, 가 보자.
      return speech || word.length > 1 || word.before == Gap.NONE;
    }
    return speech && Arrays.binarySearch(AFTER_SPEECH, word.hash) >= 0 && next.first != '싶';
  }

  private static int[] hashes(String words) {
    return Arrays.stream(words.split(" ")).mapToInt(Piece::hash).sorted().toArray();
  }
}
