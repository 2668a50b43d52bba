package org.jamoparser.internal.text;

import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;

/** Segmenters without a model, for tests of what the rules alone promise. */
final class Rules {
  /** Cuts off every mark that it may, and ends a sentence only where the rules do. */
  static final Segmenter ALONE =
      Segmenter.scoredBy(
          (question, features, count, offset) ->
              question == BoundaryScorer.Question.TOKEN_END ? 1 : -3);

  private Rules() {}

  static List<TextSentence> cut(Segmenter segmenter, Reader reader) {
    List<TextSentence> sentences = new ArrayList<>();
    segmenter.sentences(reader).forEachRemaining(sentences::add);
    return sentences;
  }

  static List<TextSentence> cut(Segmenter segmenter, String text) {
    return cut(segmenter, new StringReader(text));
  }
}
