package org.jamoparser.train;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.network.Noise;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.config.Config;
import org.jamoparser.train.data.BatchSchedule;
import org.jamoparser.train.data.DataFiles;
import org.jamoparser.train.data.Randomness;
import org.jamoparser.train.discovery.Backends;
import org.jamoparser.train.learn.Learner;
import org.jamoparser.train.learn.WeightLayout;
import org.jamoparser.train.report.EpochFigures;
import org.jamoparser.train.report.RunFiles;
import org.jamoparser.train.yaml.ConfigLoader;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a config's epochs, with a checkpoint after each. */
public final class Trainer {
  private static final Logger LOG = LoggerFactory.getLogger(Trainer.class);

  /** Enough threads to keep the fastest card busy with gold batches. */
  private static final int MOST_PREPARERS = 8;

  /** How many steps a card may have queued before the host waits for a loss. */
  private static final int STEPS_AHEAD = 2;

  private final Config config;
  private final Setup setup;
  private final RunFolder folder;
  private final Results results;
  private final Learner learner;
  private final Map<String, String> identity;
  private final Watcher watcher;
  private final TrainingProgress position;

  /** The last finished epoch, which is scored and saved while a GPU goes on with the next. */
  private CompletableFuture<TrainingProgress> concluded;

  /** A step whose loss has not been counted yet. */
  private record Uncounted(DoubleSupplier loss, int tokens) {}

  /** Follows a run, and may stop it. */
  public interface Watcher {
    /** Called before the first step, with the tokens that are done and those of the whole run. */
    default void started(long done, long total) {}

    /** Called after each step. Returning false ends the run at a checkpoint. */
    boolean stepped(int epoch, int tokens);
  }

  /**
   * Trains into a folder, and says whether the last epoch was reached.
   *
   * @param resume whether to go on from the folder's checkpoint, if it has one
   */
  public static boolean train(
      Config config, DataFiles files, Path out, boolean resume, Watcher watcher) {
    RunFolder.requireUsable(out, resume);
    try (Backend backend =
        Backends.open(config.backend(), config.threadCount() - prefetchThreads(config))) {
      return train(config, backend, files, out, resume, watcher);
    }
  }

  /** The same on a back end that is already open. */
  public static boolean train(
      Config config, Backend backend, DataFiles files, Path out, boolean resume, Watcher watcher) {
    Setup setup = Setup.of(config, files);
    try (RunFolder folder = new RunFolder(out, resume)) {
      return new Trainer(config, setup, backend, folder, watcher).run();
    }
  }

  /** A GPU leaves the cores free. On the CPU, teachers take about as long as their student. */
  private static int prefetchThreads(Config config) {
    boolean taught = !config.distillation().teachers().isEmpty();
    if (config.backend().usesGpu()) {
      return Math.min(config.threadCount() - 1, taught ? Integer.MAX_VALUE : MOST_PREPARERS);
    }
    return taught ? config.threadCount() / 2 : 0;
  }

  private Trainer(Config config, Setup setup, Backend backend, RunFolder folder, Watcher watcher) {
    this.config = config;
    this.setup = setup;
    this.folder = folder;
    this.watcher = watcher;
    results = new Results(config, setup, folder);
    learner = new Learner(backend, setup.spec(), config.optimiser().tagging());
    identity = Checkpoint.identity(config, setup);
    WeightLayout layout = setup.spec().layout();
    if (Files.exists(folder.file(RunFiles.CHECKPOINT))) {
      Checkpoint checkpoint = Checkpoint.read(folder.file(RunFiles.CHECKPOINT));
      checkpoint.requireSame(identity, folder.path());
      checkpoint.parts().forEach(learner::write);
      position = checkpoint.position();
      results.requireBestModel(position);
      LOG.info("resuming after {} epochs and {} batches", position.epoch, position.batch);
    } else {
      float[] initial = layout.initial(config.seed(), setup.given());
      learner.write(Learner.Part.WEIGHTS, initial);
      learner.write(Learner.Part.AVERAGE, initial);
      position = new TrainingProgress();
      LOG.info("starting a new run: {} weights on {}", layout.size(), config.backend());
    }
    concluded = CompletableFuture.completedFuture(position);
  }

  private boolean run() {
    if (position.epoch < config.epochs()) {
      save();
      folder.write(RunFiles.CONFIG, ConfigLoader.toYaml(config));
    } else {
      results.publish(position); // A finished run keeps the config that made it.
    }
    EpochFigures before =
        setup.parent() == null ? null : new DevScore(setup.parent(), setup.dev()).summary();
    announce();
    if (!runEpochs()) {
      save();
      LOG.info(
          "stopped in epoch {}; the same command with --resume goes on from here",
          position.epoch + 1);
      return false;
    }
    if (before != null) {
      LOG.info("before tuning, the model had {}", before);
    }
    LOG.info(
        "{} is epoch {}, with {}",
        folder.file(RunFiles.BEST),
        position.bestEpoch,
        position.bestFigures());
    return true;
  }

  /** Estimates the run's size from its present epoch. */
  private void announce() {
    long each =
        setup.schedule().epoch(position.epoch, config.epochs()).stream()
            .mapToLong(BatchSchedule.Planned::tokens)
            .sum();
    watcher.started(each * position.epoch + position.tokens, each * config.epochs());
  }

  private boolean runEpochs() {
    try {
      while (position.epoch < config.epochs()) {
        if (!runEpoch()) {
          return false;
        }
        concludeEpoch();
      }
      return true;
    } finally {
      position.takeScores(Prefetcher.join(concluded));
    }
  }

  private void concludeEpoch() {
    float[] weights = finite(modelWeights());
    Map<Learner.Part, float[]> state = state();
    position.takeScores(Prefetcher.join(concluded));
    TrainingProgress finished = position.copy();
    position.startNextEpoch();
    Supplier<TrainingProgress> conclude =
        () -> {
          results.record(weights, finished);
          finished.startNextEpoch();
          save(finished, state);
          return finished;
        };
    concluded =
        config.backend().usesGpu()
            ? CompletableFuture.supplyAsync(conclude, task -> new Thread(task, "jamo-dev").start())
            : CompletableFuture.completedFuture(conclude.get());
  }

  private boolean runEpoch() {
    long start = System.nanoTime();
    int epoch = position.epoch;
    int first = position.batch;
    long stepsBefore = position.step;
    List<BatchSchedule.Planned> plan = setup.schedule().epoch(epoch, config.epochs());
    IntFunction<Learner.Step> prepare =
        i ->
            prepare(
                plan.get(first + i),
                stepsBefore + i + 1,
                (epoch + (double) (first + i) / plan.size()) / config.epochs());
    Deque<Uncounted> uncounted = new ArrayDeque<>();
    boolean going = true;
    try (var steps = new Prefetcher<>(plan.size() - first, prepare, prefetchThreads(config))) {
      while (going && position.batch < plan.size()) {
        int tokens = plan.get(position.batch).tokens();
        uncounted.add(new Uncounted(steps.next().run(), tokens));
        position.step++;
        position.batch++;
        countLosses(uncounted, learner.runsAhead() ? STEPS_AHEAD : 0);
        going = watcher.stepped(epoch + 1, tokens);
      }
    }
    countLosses(uncounted, 0);
    position.seconds += (System.nanoTime() - start) / 1e9;
    return going;
  }

  private Learner.Step prepare(BatchSchedule.Planned batch, long step, double progress) {
    SplittableRandom random = Randomness.STEP.at(config.seed(), step);
    Noise noise = setup.noise().draw(random.split(), batch.noise());
    return learner.prepare(
        batch.labelled().get(), noise, random, config.optimiser().at(step, progress));
  }

  private void countLosses(Deque<Uncounted> steps, int left) {
    while (steps.size() > left) {
      Uncounted step = steps.remove();
      double loss = step.loss().getAsDouble();
      if (!Double.isFinite(loss)) {
        throw diverged();
      }
      position.tokens += step.tokens();
      position.loss += loss * step.tokens();
    }
  }

  private float[] modelWeights() {
    return learner.read(
        config.optimiser().averaging() > 0 ? Learner.Part.AVERAGE : Learner.Part.WEIGHTS);
  }

  private Map<Learner.Part, float[]> state() {
    Map<Learner.Part, float[]> parts = new TreeMap<>();
    for (Learner.Part part : Learner.Part.values()) {
      // A run that turns averaging on when it resumes starts from the weights.
      parts.put(part, finite(part == Learner.Part.AVERAGE ? modelWeights() : learner.read(part)));
    }
    return parts;
  }

  private void save() {
    save(position, state());
  }

  private void save(TrainingProgress reached, Map<Learner.Part, float[]> state) {
    new Checkpoint(identity, reached, state).write(folder.file(RunFiles.CHECKPOINT));
    results.publish(reached);
  }

  private float[] finite(float[] values) {
    for (float value : values) {
      if (!Float.isFinite(value)) {
        throw diverged();
      }
    }
    return values;
  }

  private JamoException diverged() {
    return new JamoException(
        "the loss is not finite in epoch %d; the last good checkpoint is kept in %s: lower optimiser.rate and --resume"
            .formatted(position.epoch + 1, folder.path()));
  }
}
