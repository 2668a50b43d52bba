package org.jamoparser.train.segment;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jamoparser.core.hangul.Hangul;
import org.jamoparser.internal.text.BoundaryScorer;
import org.jamoparser.internal.text.GapNetwork;
import org.jamoparser.internal.text.Segmenter;
import org.jspecify.annotations.Nullable;

/**
 * Runs the segmenter itself over gold sentences, answers its questions from them and notes the
 * answers, so that training sees just the features that inference does.
 */
final class Examples implements BoundaryScorer {
  record Example(int[] features, float prior, boolean yes) {}

  /** The questions whose answers, right or wrong, are features of the others. */
  static final Set<Question> ABOUT_WORDS =
      Set.of(Question.LAST_WORD, Question.FIRST_WORD, Question.CASUAL_WORD, Question.NOUN);

  private static final float CERTAIN = 100;

  private final Set<Question> wanted;
  private final BoundaryScorer wordJudge;
  private final List<Example> noted = new ArrayList<>();

  // For each question, the offsets at which the answer is yes.
  private final BitSet tokenEnds = new BitSet();
  private final BitSet sentenceEnds = new BitSet();
  private final BitSet lastWords = new BitSet();
  private final BitSet firstWords = new BitSet();
  private final BitSet casualWords = new BitSet();
  private final BitSet nouns = new BitSet();

  private Examples(Set<Question> wanted, BoundaryScorer wordJudge) {
    this.wanted = wanted;
    this.wordJudge = wordJudge;
  }

  /**
   * The examples in these sentences, read as one paragraph.
   *
   * @param wordJudge answers the questions {@link #ABOUT_WORDS}
   */
  static List<Example> collect(
      Set<Question> wanted,
      List<GoldSentence> sentences,
      BoundaryScorer wordJudge,
      @Nullable GapNetwork network) {
    Examples examples = new Examples(wanted, wordJudge);
    StringBuilder text = new StringBuilder();
    for (GoldSentence sentence : sentences) {
      examples.mark(sentence, text.length());
      text.append(sentence.text()).append(' ');
    }
    return examples.in(text, network);
  }

  /** The examples of sentence ends in a passage. */
  static List<Example> collect(Passage passage, BoundaryScorer wordJudge, GapNetwork network) {
    Examples examples = new Examples(Set.of(Question.SENTENCE_END), wordJudge);
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < passage.text().length(); at++) {
      if (passage.ends().get(at)) {
        examples.sentenceEnds.set(text.length());
      }
      if (!passage.tight().get(at)) {
        text.append(passage.text().charAt(at));
      }
    }
    return examples.in(text, network);
  }

  private List<Example> in(CharSequence text, @Nullable GapNetwork network) {
    Segmenter.scoredBy(this, network)
        .withSpacing(false)
        .sentences(new StringReader(text.toString()))
        .forEachRemaining(unused -> {});
    return noted;
  }

  private void mark(GoldSentence sentence, int start) {
    String text = sentence.text();
    int end = start + text.length();
    for (int tokenEnd : sentence.tokenEnds()) {
      tokenEnds.set(start + tokenEnd);
    }
    for (int nounEnd : sentence.nounEnds()) {
      nouns.set(start + nounEnd);
    }
    sentenceEnds.set(end);
    casualWords.set(start + 1, end + 1, !sentence.hasStop());
    int firstEnd = 0;
    while (firstEnd < text.length() && !endsWord(text, firstEnd)) {
      firstEnd++;
    }
    firstWords.set(start + firstEnd);
    int lastEnd = text.length();
    while (lastEnd > firstEnd && !endsWord(text, lastEnd)) {
      lastEnd--;
    }
    lastWords.set(start + lastEnd, end + 1);
  }

  private static boolean endsWord(String text, int at) {
    return at > 0
        && isInWord(text.charAt(at - 1))
        && (at == text.length() || !isInWord(text.charAt(at)));
  }

  private static boolean isInWord(char c) {
    return Character.isLetterOrDigit(c) && !Hangul.isLetter(c);
  }

  @Override
  public float answer(Question question, int[] features, int count, float prior, long offset) {
    BitSet gold =
        switch (question) {
          case TOKEN_END -> tokenEnds;
          case SENTENCE_END -> sentenceEnds;
          case LAST_WORD -> lastWords;
          case FIRST_WORD -> firstWords;
          case CASUAL_WORD -> casualWords;
          case NOUN -> nouns;
        };
    boolean yes = gold.get((int) offset);
    if (wanted.contains(question)) {
      noted.add(new Example(Arrays.copyOf(features, count), prior, yes));
    }
    if (ABOUT_WORDS.contains(question)) {
      return wordJudge.answer(question, features, count, prior, offset);
    }
    return yes ? CERTAIN : -CERTAIN;
  }
}
