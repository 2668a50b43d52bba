package org.jamoparser.train;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.ModelFile;
import org.jamoparser.train.config.Config;
import org.jamoparser.train.report.RunFiles;
import org.jamoparser.train.report.RunReport;
import org.jamoparser.train.yaml.ConfigLoader;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.ObjectMapper;

/** Scores each finished epoch and writes what comes of it: models, metrics and the report. */
record Results(Config config, Setup setup, RunFolder folder) {
  private static final Logger LOG = LoggerFactory.getLogger(Results.class);
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Scores the weights that an epoch ended with, and notes the outcome in the position. */
  void record(float[] weights, TrainingProgress position) {
    boolean half = config.precision() == Config.Precision.HALF;
    int epoch = position.epoch + 1;
    Map<String, String> provenance = provenance(epoch);
    Model raw = setup.spec().model(weights, setup.segmenter(), provenance);
    DevScore score = new DevScore(half ? ModelFile.rounded(raw) : raw, setup.dev());
    Model model = score.calibrate(raw);
    score.figures().forEach((name, figure) -> provenance.put(name, figure.toString()));
    boolean best =
        position.bestEpoch == 0 || score.summary().overall() > position.bestFigures().overall();
    if (best) {
      position.bestEpoch = epoch;
      ModelFile.write(model, folder.file(RunFiles.BEST), half);
      folder.write(
          RunFiles.ERRORS, json(new TreeMap<>(Map.of("epoch", epoch, "labels", score.errors()))));
    }
    if (epoch == config.epochs()) {
      ModelFile.write(model, folder.file(RunFiles.LAST), half);
    }
    Map<String, Object> line = new LinkedHashMap<>();
    line.put("epoch", epoch);
    line.put("loss", (float) (position.loss / position.tokens));
    line.put("tokens", position.tokens);
    line.put("seconds", (float) position.seconds);
    line.putAll(score.figures());
    position.metrics += json(line);
    LOG.info(
        "epoch %d/%d: loss %.4f, %.0f tokens/s, %s%s"
            .formatted(
                epoch,
                config.epochs(),
                position.loss / position.tokens,
                position.tokens / position.seconds,
                score.summary(),
                best ? " (best)" : ""));
  }

  /** Refuses to go on without the best model so far, which no later epoch may write again. */
  void requireBestModel(TrainingProgress position) {
    if (position.bestEpoch > 0) {
      try {
        ModelFile.read(folder.file(RunFiles.BEST));
      } catch (JamoException e) {
        throw new JamoException(
            "cannot resume without the best model so far, of epoch %d (%s); restore it, or train in another folder"
                .formatted(position.bestEpoch, e.getMessage()),
            e);
      }
    }
  }

  /** Brings the files for people in step with a checkpoint. */
  void publish(TrainingProgress position) {
    if (position.epoch > 0) {
      folder.write(RunFiles.METRICS, position.metrics);
      RunReport.write(folder.path());
    }
  }

  private Map<String, String> provenance(int epoch) {
    Map<String, String> provenance = new LinkedHashMap<>();
    provenance.put("name", config.name());
    provenance.put("licence", config.licence());
    if (setup.parent() != null) {
      Map<String, String> parent = setup.parent().provenance();
      for (String key : List.of("name", "licence", "credit")) {
        if (parent.containsKey(key)) {
          provenance.put("parent " + key, parent.get(key));
        }
      }
      if (config.licence().equals(Config.NO_LICENCE)) {
        provenance.put("licence", parent.getOrDefault("licence", Config.NO_LICENCE));
      }
    }
    if (config.credit() != null) {
      provenance.put("credit", config.credit());
    }
    provenance.put(
        "code",
        Objects.requireNonNullElse(
            Results.class.getPackage().getImplementationVersion(), "unpackaged"));
    provenance.put("java", Runtime.version() + " on " + System.getProperty("os.arch"));
    provenance.put("seed", Long.toString(config.seed()));
    provenance.put("epoch", Integer.toString(epoch));
    setup.hashes().forEach((key, hash) -> provenance.put("sha256 " + key, hash));
    provenance.put("config", ConfigLoader.toYaml(config));
    return provenance;
  }

  private static String json(Object value) {
    return JSON.valueToTree(value) + "\n";
  }
}
