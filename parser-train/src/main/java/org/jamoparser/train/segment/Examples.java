package org.jamoparser.train.segment;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jamoparser.internal.text.Judge;
import org.jamoparser.internal.text.Segmenter;

/**
 * Runs the segmenter itself over gold sentences, answers its questions from them and notes one kind
 * of question, so that training sees just the features that inference does.
 */
final class Examples implements Judge {
  record Example(int[] features, boolean yes) {}

  private static final float CERTAIN = 100;

  private final Question wanted;
  private final Judge endings;
  private final List<Example> noted = new ArrayList<>();
  private final BitSet tokenEnds = new BitSet();
  private final BitSet sentenceEnds = new BitSet();

  /** The offsets with no letter or digit between them and their sentence's end. */
  private final BitSet tails = new BitSet();

  private Examples(Question wanted, Judge endings) {
    this.wanted = wanted;
    this.endings = endings;
  }

  /**
   * The examples in these sentences, read as one paragraph.
   *
   * @param endings answers {@link Question#LAST_WORD}, which feeds the features of other questions
   */
  static List<Example> collect(Question wanted, List<GoldSentence> sentences, Judge endings) {
    Examples examples = new Examples(wanted, endings);
    StringBuilder text = new StringBuilder();
    for (GoldSentence sentence : sentences) {
      examples.append(sentence, text);
    }
    Segmenter.judgedBy(examples)
        .sentences(new StringReader(text.toString()))
        .forEachRemaining(unused -> {});
    return examples.noted;
  }

  private void append(GoldSentence sentence, StringBuilder text) {
    int start = text.length();
    for (int end : sentence.tokenEnds()) {
      tokenEnds.set(start + end);
    }
    int end = text.append(sentence.text()).length();
    int tail = end;
    while (tail > start + 1 && !isWordCharacter(text.charAt(tail - 1))) {
      tail--;
    }
    sentenceEnds.set(end);
    tails.set(tail, end + 1);
    text.append(' ');
  }

  private static boolean isWordCharacter(char c) {
    return Character.isLetterOrDigit(c) && (c < 'ㄱ' || c > 'ㅣ');
  }

  @Override
  public float answer(Question question, int[] features, int count, long offset) {
    BitSet gold =
        switch (question) {
          case TOKEN_END -> tokenEnds;
          case LAST_WORD -> tails;
          case SENTENCE_END -> sentenceEnds;
        };
    boolean yes = gold.get((int) offset);
    if (question == wanted) {
      noted.add(new Example(Arrays.copyOf(features, count), yes));
    }
    if (question == Question.LAST_WORD) {
      return endings.answer(question, features, count, offset);
    }
    return yes ? CERTAIN : -CERTAIN;
  }
}
