package org.jamoparser.train;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jamoparser.train.report.EpochFigures;
import tools.jackson.databind.ObjectMapper;

/** How far a run has come. With the seed, this is all of its random state. */
final class TrainingProgress {
  /** Epochs finished, batches finished in the next one, and steps in all. */
  int epoch;

  int batch;
  long step;

  /** Sums over the unfinished epoch. */
  double loss;

  long tokens;
  double seconds;

  int bestEpoch;

  /** The lines of metrics.jsonl. */
  String metrics = "";

  /** The best epoch's line of the metrics. */
  EpochFigures bestFigures() {
    return new EpochFigures(
        new ObjectMapper().readTree(metrics.lines().toList().get(bestEpoch - 1)));
  }

  TrainingProgress copy() {
    Map<String, String> saved = toMap();
    return read(key -> Objects.requireNonNull(saved.get(key)));
  }

  /** Takes what scoring on dev has added to a copy. */
  void takeScores(TrainingProgress scored) {
    bestEpoch = scored.bestEpoch;
    metrics = scored.metrics;
  }

  void startNextEpoch() {
    epoch++;
    batch = 0;
    loss = 0;
    tokens = 0;
    seconds = 0;
  }

  Map<String, String> toMap() {
    return new TreeMap<>(
        Map.of(
            "epoch", Integer.toString(epoch),
            "batch", Integer.toString(batch),
            "step", Long.toString(step),
            "loss", Double.toString(loss),
            "tokens", Long.toString(tokens),
            "seconds", Double.toString(seconds),
            "best-epoch", Integer.toString(bestEpoch),
            "metrics", metrics));
  }

  static TrainingProgress read(UnaryOperator<String> saved) {
    TrainingProgress position = new TrainingProgress();
    position.epoch = Integer.parseInt(saved.apply("epoch"));
    position.batch = Integer.parseInt(saved.apply("batch"));
    position.step = Long.parseLong(saved.apply("step"));
    position.loss = Double.parseDouble(saved.apply("loss"));
    position.tokens = Long.parseLong(saved.apply("tokens"));
    position.seconds = Double.parseDouble(saved.apply("seconds"));
    position.bestEpoch = Integer.parseInt(saved.apply("best-epoch"));
    position.metrics = saved.apply("metrics");
    return position;
  }
}
