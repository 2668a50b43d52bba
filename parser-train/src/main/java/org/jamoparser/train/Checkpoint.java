package org.jamoparser.train;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.model.Archive;
import org.jamoparser.core.model.ArchiveFile;
import org.jamoparser.core.model.Tensor;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.train.config.Config;
import org.jamoparser.train.learn.Learner;

/**
 * A run at a point between two steps. It belongs to no back end.
 *
 * @param identity what may not change when the run goes on
 */
record Checkpoint(
    Map<String, String> identity, TrainingProgress position, Map<Learner.Part, float[]> parts) {

  /** The data, the architecture and what decides the order of batches. */
  static Map<String, String> identity(Config config, Setup setup) {
    Map<String, String> identity = new TreeMap<>();
    setup.hashes().forEach((key, hash) -> identity.put(key, "a file with SHA-256 " + hash));
    setup.spec().sizes().toMap().forEach((key, size) -> identity.put("network." + key, size));
    identity.put("network.upos", Boolean.toString(setup.spec().tagsets().get(0).upos().size() > 0));
    if (!setup.spec().defaultScheme().equals(Scheme.UNNAMED) || setup.spec().schemes().size() > 1) {
      identity.put(
          "the schemes",
          setup.spec().schemes().stream()
              .map(scheme -> scheme.name() + " of " + scheme.tagset().labels().size() + " labels")
              .toList()
              .toString());
    }
    identity.put("seed", Long.toString(config.seed()));
    identity.put("batch_tokens", Integer.toString(config.batchTokens()));
    identity.put("the count of weights", Integer.toString(setup.spec().layout().size()));
    identity.put(
        "the count of batches an epoch", Integer.toString(setup.schedule().epoch(0, 1).size()));
    identity.put(
        "vectors",
        config.vectors().stream()
            .map(table -> table.unit() + " " + table.limit())
            .toList()
            .toString());
    return identity;
  }

  /** Refuses to go on as another run. */
  void requireSame(Map<String, String> now, Path folder) {
    Set<String> keys = new TreeSet<>(identity.keySet());
    keys.addAll(now.keySet());
    // The first checkpoints have no hash of the bundled model; the count of weights stands for it.
    keys.removeIf(
        key -> !identity.containsKey(key) && key.matches("start_from|distillation.teachers.*"));
    for (String key : keys) {
      if (!Objects.equals(identity.get(key), now.get(key))) {
        throw new JamoException(
            "cannot resume %s: %s was %s and is now %s; restore it, or train in another folder"
                .formatted(
                    folder,
                    key,
                    identity.getOrDefault(key, "absent"),
                    now.getOrDefault(key, "absent")));
      }
    }
  }

  void write(Path file) {
    Archive archive = new Archive().put("identity/", identity).put("position/", position.toMap());
    parts.forEach(
        (part, values) ->
            archive.put("state/" + part, new Tensor(1, values.length, values), false));
    ArchiveFile.write(archive, file);
  }

  static Checkpoint read(Path file) {
    return ArchiveFile.read(
        file,
        "checkpoint",
        archive -> {
          Map<Learner.Part, float[]> parts = new TreeMap<>();
          for (Learner.Part part : Learner.Part.values()) {
            parts.put(part, archive.tensor("state/" + part).values());
          }
          return new Checkpoint(
              archive.entries("identity/"),
              TrainingProgress.read(key -> archive.text("position/" + key)),
              parts);
        });
  }
}
