package org.jamoparser.train.segment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.text.Judge.Question;
import org.jamoparser.train.segment.Examples.Example;

/** Trains the model that {@link org.jamoparser.internal.text.Segmenter#fromBytes} loads. */
public final class SegmenterTrainer {
  private static final int MIN_WEIGHTS = 1 << 15;
  private static final int MAX_WEIGHTS = 384 * 1024;
  private static final int WEIGHTS_PER_SENTENCE = 128;

  /** More sentences than this, of either list, add time and memory but no accuracy. */
  private static final int MAX_SENTENCES = 40_000;

  /** Each order gives the treebank's sentences new neighbours. */
  private static final int ORDERS = 4;

  private final Random random;
  private final List<GoldSentence> own;
  private final List<GoldSentence> others;
  private final Regression model;

  private SegmenterTrainer(
      List<TreebankSentence> treebank, List<TreebankSentence> auxiliary, long seed) {
    random = new Random(seed);
    own = GoldSentence.of(sample(treebank, MAX_SENTENCES));
    others = GoldSentence.of(sample(auxiliary, MAX_SENTENCES));
    int size = WEIGHTS_PER_SENTENCE * (own.size() + others.size());
    model = new Regression(Math.max(MIN_WEIGHTS, Math.min(MAX_WEIGHTS, size)), random);
  }

  /**
   * Learns from a treebank; the same arguments give the same bytes.
   *
   * @param others sentences of treebanks with other conventions, which teach sentence ends only
   */
  public static byte[] train(
      List<TreebankSentence> treebank, List<TreebankSentence> others, long seed) {
    SegmenterTrainer trainer = new SegmenterTrainer(treebank, others, seed);
    trainer.learnLastWords();
    trainer.learnSentenceEnds();
    trainer.learnTokenEnds();
    return trainer.model.toBytes();
  }

  private void learnLastWords() {
    List<Example> examples = collect(Question.LAST_WORD, own);
    examples.addAll(collect(Question.LAST_WORD, others));
    model.fit(examples, 2, 0.3f);
  }

  private void learnSentenceEnds() {
    List<Example> examples = new ArrayList<>();
    for (int order = 0; order < ORDERS; order++) {
      examples.addAll(collect(Question.SENTENCE_END, sample(own, own.size())));
    }
    examples.addAll(collect(Question.SENTENCE_END, withoutStops(own)));
    List<GoldSentence> mixed = new ArrayList<>(others);
    mixed.replaceAll(sentence -> random.nextInt(4) == 0 ? sentence.withoutStop() : sentence);
    examples.addAll(collect(Question.SENTENCE_END, mixed));
    model.fit(examples, 2, 0.1f);
  }

  private void learnTokenEnds() {
    model.fit(collect(Question.TOKEN_END, own), 10, 0.4f);
  }

  private List<Example> collect(Question question, List<GoldSentence> sentences) {
    return Examples.collect(question, sentences, model);
  }

  private static List<GoldSentence> withoutStops(List<GoldSentence> sentences) {
    return sentences.stream().map(GoldSentence::withoutStop).toList();
  }

  private <T> List<T> sample(List<T> items, int most) {
    List<T> shuffled = new ArrayList<>(items);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, Math.min(most, shuffled.size()));
  }
}
