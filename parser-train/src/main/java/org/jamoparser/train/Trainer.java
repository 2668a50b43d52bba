package org.jamoparser.train;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.network.Noise;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.config.Config;
import org.jamoparser.train.data.BatchSchedule;
import org.jamoparser.train.data.DataFiles;
import org.jamoparser.train.data.Randomness;
import org.jamoparser.train.data.TrainingBatch;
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

  private final Config config;
  private final Setup setup;
  private final RunFolder folder;
  private final Results results;
  private final Learner learner;
  private final Map<String, String> identity;
  private final Watcher watcher;
  private final TrainingProgress position;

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
        Backends.open(config.backend(), config.threadCount() - teacherThreads(config))) {
      Setup setup = Setup.of(config, files);
      try (RunFolder folder = new RunFolder(out, resume)) {
        return new Trainer(config, setup, backend, folder, watcher).run();
      }
    }
  }

  /** Teachers label on the CPU while the student learns, and take about as long. */
  private static int teacherThreads(Config config) {
    if (config.distillation().teachers().isEmpty()) {
      return 0;
    }
    return config.backend().usesGpu() ? config.threadCount() - 1 : config.threadCount() / 2;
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
    while (position.epoch < config.epochs()) {
      if (!runEpoch()) {
        save();
        LOG.info(
            "stopped in epoch {}; the same command with --resume goes on from here",
            position.epoch + 1);
        return false;
      }
      results.record(finite(modelWeights()), position);
      position.startNextEpoch();
      save();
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

  private boolean runEpoch() {
    long start = System.nanoTime();
    List<BatchSchedule.Planned> plan = setup.schedule().epoch(position.epoch, config.epochs());
    boolean going = true;
    try (BatchPrefetcher batches =
        new BatchPrefetcher(
            plan.subList(Math.min(position.batch, plan.size()), plan.size()),
            teacherThreads(config))) {
      while (going && position.batch < plan.size()) {
        TrainingBatch labelled = batches.next();
        step(
            labelled,
            plan.get(position.batch).noise(),
            (position.epoch + (double) position.batch / plan.size()) / config.epochs());
        going = watcher.stepped(position.epoch + 1, labelled.batch().tokens());
      }
    }
    position.seconds += (System.nanoTime() - start) / 1e9;
    return going;
  }

  private void step(TrainingBatch labelled, float noiseShare, double progress) {
    SplittableRandom random = Randomness.STEP.at(config.seed(), ++position.step);
    Noise noise = setup.noise().draw(random.split(), noiseShare);
    double loss =
        learner.step(labelled, noise, random, config.optimiser().at(position.step, progress));
    if (!Double.isFinite(loss)) {
      throw diverged();
    }
    position.batch++;
    position.tokens += labelled.batch().tokens();
    position.loss += loss * labelled.batch().tokens();
  }

  private float[] modelWeights() {
    return learner.read(
        config.optimiser().averaging() > 0 ? Learner.Part.AVERAGE : Learner.Part.WEIGHTS);
  }

  private void save() {
    Map<Learner.Part, float[]> parts = new TreeMap<>();
    for (Learner.Part part : Learner.Part.values()) {
      // A run that turns averaging on when it resumes starts from the weights.
      parts.put(part, finite(part == Learner.Part.AVERAGE ? modelWeights() : learner.read(part)));
    }
    new Checkpoint(identity, position, parts).write(folder.file(RunFiles.CHECKPOINT));
    results.publish(position);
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
