package org.jamoparser.train;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.ModelFile;
import org.jamoparser.train.config.Config;
import org.jamoparser.train.data.DataFiles;
import org.jamoparser.train.learn.Learner;
import org.jamoparser.train.yaml.ConfigLoader;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.ObjectMapper;

/** Trains the quick start in a scratch folder, and reads the runs back. */
abstract class TrainingRuns {
  static final Path CHECKOUT = Path.of(System.getProperty("jamo.checkout"));
  static final Path QUICKSTART = CHECKOUT.resolve("configs/quickstart.yaml");
  static final Trainer.Watcher TO_THE_END = (epoch, tokens) -> true;

  @TempDir Path folder;

  boolean train(String name, Trainer.Watcher watcher, String... sets) {
    List<String> all = Stream.concat(Stream.of("epochs=3", "threads=1"), Stream.of(sets)).toList();
    Config config = ConfigLoader.load(QUICKSTART, all, Config.class);
    return Trainer.train(
        config, new DataFiles(folder, QUICKSTART), folder.resolve(name), true, watcher);
  }

  Model model(String name) {
    return ModelFile.read(folder.resolve(name).resolve("model.jamo"));
  }

  float[] weights(String name) {
    return Checkpoint.read(folder.resolve(name).resolve("checkpoint.jamo"))
        .parts()
        .get(Learner.Part.WEIGHTS);
  }

  List<Double> metrics(String name, String key) {
    List<Double> values = new ArrayList<>();
    try {
      for (String line : Files.readAllLines(folder.resolve(name).resolve("metrics.jsonl"))) {
        values.add(new ObjectMapper().readTree(line).get(key).asDouble());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return values;
  }
}
