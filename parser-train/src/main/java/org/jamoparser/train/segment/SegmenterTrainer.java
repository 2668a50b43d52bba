package org.jamoparser.train.segment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.text.BoundaryScorer;
import org.jamoparser.internal.text.BoundaryScorer.Question;
import org.jamoparser.internal.text.GapNetwork;
import org.jamoparser.internal.text.SegmenterWeights;
import org.jamoparser.train.config.SegmenterConfig.Style;
import org.jamoparser.train.segment.Examples.Example;
import org.jspecify.annotations.Nullable;

/** Trains the model that {@link org.jamoparser.internal.text.Segmenter#fromBytes} loads. */
public final class SegmenterTrainer {
  private static final int MIN_WEIGHTS = 1 << 15;
  private static final int MAX_WEIGHTS = 384 * 1024;
  private static final int WEIGHTS_PER_SENTENCE = 128;

  /** Either list is sampled down to this many, which bounds time and memory. */
  private static final int MAX_SENTENCES = 30_000;

  /** Each sees other samples in another order, and their mean is better than any one. */
  private static final int MEMBERS = 4;

  /** Gaps learn from word scores of held-out folds, which err as they will on new text. */
  private static final int FOLDS = 5;

  /** Each order gives the treebank's sentences new neighbours. */
  private static final int ORDERS = 4;

  /** More, so that the passages of raw text do not outweigh the treebank. */
  private static final int ORDERS_WITH_NETWORK = 10;

  // How many sentences are borrowed: with spoken endings, cut down to messages, and as they are.
  private static final int SPOKEN = 4000;
  private static final int MESSAGES = 2000;
  private static final int PUNCTUATED = 6000;

  /** One in so many sentences of edited text is kept from the network, to learn its errors on. */
  private static final int HELD_BACK = 20;

  private static final int MOST_HELD_BACK = 6000;
  private static final int PASSAGES = 12_000;

  private final @Nullable GapNetwork network;
  private final List<Corpus> heldBack;
  private final Random random;
  private final List<GoldSentence> own;
  private final List<GoldSentence> others;
  private final Regression model;

  private SegmenterTrainer(
      List<TreebankSentence> treebank,
      List<TreebankSentence> auxiliary,
      @Nullable GapNetwork network,
      List<Corpus> heldBack,
      long seed) {
    this.network = network;
    this.heldBack = heldBack;
    random = new Random(seed);
    own = GoldSentence.of(sample(treebank, MAX_SENTENCES));
    others = GoldSentence.of(sample(auxiliary, MAX_SENTENCES));
    int size = WEIGHTS_PER_SENTENCE * (own.size() + others.size());
    model = new Regression(Math.max(MIN_WEIGHTS, Math.min(MAX_WEIGHTS, size)));
  }

  /**
   * Learns from a treebank; the same arguments give the same bytes.
   *
   * @param others sentences of treebanks with other conventions, which teach sentence ends only
   */
  public static byte[] train(
      List<TreebankSentence> treebank, List<TreebankSentence> others, long seed) {
    return withLinearWeights(treebank, others, null, List.of(), seed);
  }

  /** Also learns missing spaces and sentence ends from raw text, with so many n-grams. */
  public static byte[] train(
      List<TreebankSentence> treebank,
      List<TreebankSentence> others,
      List<Corpus> corpora,
      int ngrams,
      long seed) {
    Random random = new Random(seed);
    Split split = split(corpora, random);
    GapNetwork network = NetworkTrainer.train(split.taught, ngrams, random);
    return withLinearWeights(treebank, others, network, split.heldBack, seed);
  }

  /** The raw text that teaches the network, and that on which its errors are learned. */
  record Split(List<Corpus> taught, List<Corpus> heldBack) {}

  static Split split(List<Corpus> corpora, Random random) {
    List<Corpus> taught = new ArrayList<>();
    List<Corpus> heldBack = new ArrayList<>();
    for (Corpus corpus : corpora) {
      List<String> sentences = new ArrayList<>(corpus.sentences());
      Collections.shuffle(sentences, random);
      int held =
          corpus.style() == Style.EDITED
              ? Math.min(MOST_HELD_BACK, sentences.size() / HELD_BACK)
              : 0;
      heldBack.add(corpus.with(sentences.subList(0, held)));
      taught.add(corpus.with(sentences.subList(held, sentences.size())));
    }
    return new Split(taught, heldBack);
  }

  static byte[] withLinearWeights(
      List<TreebankSentence> treebank,
      List<TreebankSentence> others,
      @Nullable GapNetwork network,
      List<Corpus> heldBack,
      long seed) {
    List<Regression> members = new ArrayList<>();
    for (int member = 0; member < MEMBERS; member++) {
      members.add(
          new SegmenterTrainer(treebank, others, network, heldBack, seed * MEMBERS + member)
              .learn());
    }
    return new SegmenterWeights(Regression.mean(members).rounded(), network).toBytes();
  }

  private Regression learn() {
    List<GoldSentence> general = new ArrayList<>(others);
    general.addAll(spoken(SPOKEN));
    learnWords(model, general, 1, 0.7f);
    List<Example> gaps = gapsAmongUnseenWords();
    learnOwnWords(model, own);
    gaps.addAll(gaps(sample(others, PUNCTUATED), model));
    List<GoldSentence> messages =
        spoken(MESSAGES).stream().map(sentence -> sentence.asMessage(random)).toList();
    gaps.addAll(gaps(messages, model));
    if (network != null) {
      GapNetwork learned = network;
      new Passages(heldBack, random)
          .stream()
              .limit(PASSAGES)
              .forEach(passage -> gaps.addAll(Examples.collect(passage, model, learned)));
    }
    model.fit(gaps, 3, 0.1f, random);
    model.fit(Examples.collect(Set.of(Question.TOKEN_END), own, model, null), 10, 0.4f, random);
    return model;
  }

  /**
   * The gaps of each fold, with its words scored by a model that has not seen it. Otherwise those
   * scores would look far more reliable than they are on new text.
   */
  private List<Example> gapsAmongUnseenWords() {
    List<Example> gaps = new ArrayList<>();
    for (int fold = 0; fold < FOLDS; fold++) {
      int from = fold * own.size() / FOLDS;
      int to = (fold + 1) * own.size() / FOLDS;
      List<GoldSentence> rest = new ArrayList<>(own);
      rest.subList(from, to).clear();
      Regression blind = model.copy();
      learnOwnWords(blind, rest);
      List<GoldSentence> held = own.subList(from, to);
      for (int order = 0; order < (network == null ? ORDERS : ORDERS_WITH_NETWORK); order++) {
        gaps.addAll(gaps(sample(held, held.size()), blind));
      }
      gaps.addAll(gaps(held.stream().map(GoldSentence::withoutStop).toList(), blind));
    }
    return gaps;
  }

  private List<GoldSentence> spoken(int most) {
    List<GoldSentence> source = others.size() > own.size() ? others : own;
    return sample(source, most).stream().map(sentence -> sentence.spoken(random)).toList();
  }

  private void learnOwnWords(Regression learner, List<GoldSentence> sentences) {
    learnWords(learner, sentences, 2, 0.5f);
  }

  private void learnWords(
      Regression learner, List<GoldSentence> sentences, int epochs, float rate) {
    learner.fit(
        Examples.collect(Examples.ABOUT_WORDS, sentences, learner, null), epochs, rate, random);
  }

  private List<Example> gaps(List<GoldSentence> sentences, BoundaryScorer wordJudge) {
    return Examples.collect(Set.of(Question.SENTENCE_END), sentences, wordJudge, network);
  }

  private <T> List<T> sample(List<T> items, int most) {
    List<T> shuffled = new ArrayList<>(items);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, Math.min(most, shuffled.size()));
  }
}
