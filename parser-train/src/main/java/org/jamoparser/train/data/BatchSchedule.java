package org.jamoparser.train.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** Decides the batches of each epoch, from the seed and the epoch alone. */
public final class BatchSchedule {
  /** In the last fifth of a run, auxiliary treebanks shrink to this share of their usual part. */
  private static final double LATE_SHARE = 0.2;

  private final long seed;
  private final int batchTokens;
  private final List<Source<?>> sources = new ArrayList<>();

  /**
   * A batch that has been chosen, and how to make its targets when its turn comes. It gets this
   * share of the usual noise.
   */
  public record Planned(int tokens, float noise, Supplier<TrainingBatch> labelled) {}

  /** Sentences in a fixed random order, of which each epoch takes the next {@code perEpoch}. */
  private record Source<T>(
      List<T> sentences,
      ToIntFunction<T> length,
      int perEpoch,
      boolean fades,
      float noise,
      Function<List<T>, TrainingBatch> teach) {}

  public BatchSchedule(long seed, int batchTokens) {
    this.seed = seed;
    this.batchTokens = batchTokens;
  }

  /** Adds a file, of which an epoch takes at most {@code tokens}; less at the end if it fades. */
  public void add(int index, List<Example> examples, double tokens, boolean fades, float noise) {
    add(
        examples,
        example -> example.forms().size(),
        tokens,
        fades,
        noise,
        batch -> TrainingBatch.gold(index, batch));
  }

  /** Adds raw text, of which an epoch takes at most {@code tokens}. */
  public void add(List<List<String>> text, Teachers teachers, double tokens, float noise) {
    add(text, List::size, tokens, false, noise, teachers::label);
  }

  private <T> void add(
      List<T> all,
      ToIntFunction<T> length,
      double tokens,
      boolean fades,
      float noise,
      Function<List<T>, TrainingBatch> teach) {
    List<T> sentences = new ArrayList<>(all);
    Randomness.shuffle(sentences, Randomness.SOURCE_ORDER.at(seed, sources.size()));
    double share = Math.min(1, tokens / all.stream().mapToLong(length::applyAsInt).sum());
    sources.add(
        new Source<>(sentences, length, (int) Math.ceil(share * all.size()), fades, noise, teach));
  }

  /** The batches of an epoch, counted from 0, in order. */
  public List<Planned> epoch(int epoch, int epochs) {
    SplittableRandom random = Randomness.BATCHES.at(seed, epoch);
    List<Planned> plan = new ArrayList<>();
    for (Source<?> source : sources) {
      double share = source.fades() && 5 * epoch >= 4 * epochs ? LATE_SHARE : 1;
      addBatches(source, epoch, (int) Math.ceil(share * source.perEpoch()), random, plan);
    }
    Randomness.shuffle(plan, random);
    return plan;
  }

  /** Sorts by a blurred length, so that a batch is even and yet differs from epoch to epoch. */
  private <T> void addBatches(
      Source<T> source, int epoch, int count, SplittableRandom random, List<Planned> plan) {
    record Ranked<S>(S sentence, double key) {}
    List<Ranked<T>> ranked = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      T sentence =
          source
              .sentences()
              .get((int) (((long) epoch * source.perEpoch() + i) % source.sentences().size()));
      ranked.add(
          new Ranked<>(
              sentence, source.length().applyAsInt(sentence) * (1 + random.nextDouble() / 2)));
    }
    ranked.sort(Comparator.comparingDouble(Ranked::key));
    // Equal parts, since a last batch of a few words would get a step as large as any other.
    long left =
        ranked.stream().mapToLong(each -> source.length().applyAsInt(each.sentence())).sum();
    long parts = Math.max(1, Math.round((double) left / batchTokens));
    for (int next = 0; next < count; parts = Math.max(1, parts - 1)) {
      List<T> batch = new ArrayList<>();
      int tokens = 0;
      while (next < count && tokens * parts < left) {
        batch.add(ranked.get(next).sentence());
        tokens += source.length().applyAsInt(ranked.get(next++).sentence());
      }
      left -= tokens;
      plan.add(new Planned(tokens, source.noise(), () -> source.teach().apply(batch)));
    }
  }
}
