package org.jamoparser.internal.text;

import java.util.Arrays;

/** The words that carry a sentence on after what looked like its end: 라고, 하며 and their kin. */
final class ContinuationWords {
  /** Particles and endings, which start no sentence. */
  private static final int[] BOUND =
      hashes(
          "라고 라고는 라고도 라는 라며 라면서 라던 라든가 라거나 이라고 이라는 이라며 이라면서 처럼", "이란 란 고 며 면서 를 을 는 가 의 에 로 와 과");

  /** Verbs that take speech or thought, and the words that make a list of it. */
  private static final int[] REPORTING =
      hashes(
          "하고 하고는 하며 하면서 하면서도 하는 하던 하니 하니까 하자 하면 하여 하길래 하기에 하더니",
          "해도 하더라도 할지라도 하더라 하더군요 했더니 싶다 싶은 싶어 싶어서 싶을 싶었다 싶었는데",
          "싶네요 싶어요 싶습니다 싶기도 또는 따위의");

  /** More such, which after a bare question are rather its answer: 했어? 했어요. */
  private static final int[] ANSWERING =
      hashes("하신다 하셨다 하였다 한다 했다 했는데 했지만 했어요 했습니다 합니다 보니 보니까", "등 등의 등을 등이 등과 등으로");

  private ContinuationWords() {}

  /** Whether a piece continues a sentence after a quotation, a bracket or a bare word. */
  static boolean continues(Pieces pieces, long index) {
    return continuesBareStop(pieces, index, false) || isAmong(ANSWERING, pieces.at(index));
  }

  /**
   * The same after a stop that no quotation mark follows.
   *
   * @param plainStop whether that is a full stop, and not a question, a cry or an ellipsis
   */
  static boolean continuesBareStop(Pieces pieces, long index, boolean plainStop) {
    Piece word = pieces.at(index);
    if (isAmong(BOUND, word)) {
      // Standing alone, these are more likely words: 고 김 씨, 와 좋다, 가 보자, 이란 정부.
      boolean homonym = word.length == 1 || word.last == '란';
      Kind before = pieces.at(index - 1).kind;
      return !homonym || word.before == Gap.NONE || before == Kind.QUOTE || before == Kind.CLOSER;
    }
    return !plainStop && isAmong(REPORTING, word) && pieces.nextOnLine(index).first != '싶';
  }

  private static boolean isAmong(int[] words, Piece word) {
    return Arrays.binarySearch(words, word.hash) >= 0;
  }

  private static int[] hashes(String... lines) {
    String[] words = String.join(" ", lines).split(" ");
    return Arrays.stream(words).mapToInt(Piece::hash).sorted().toArray();
  }
}
