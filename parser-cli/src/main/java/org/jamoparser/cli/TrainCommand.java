package org.jamoparser.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jamoparser.train.Trainer;
import org.jamoparser.train.config.Config;
import org.jamoparser.train.data.DataFiles;
import org.jamoparser.train.report.RunFiles;
import org.jamoparser.train.yaml.ConfigLoader;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jamo train}. */
final class TrainCommand extends Subcommand {
  @Parameters(paramLabel = "CONFIG", description = "A YAML file, such as configs/quickstart.yaml.")
  private Path configFile = Path.of("");

  @Option(names = "--out", required = true, paramLabel = "DIR", description = "The run's folder.")
  private Path folder = Path.of("");

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Overrides a key, such as epochs=5.")
  private List<String> sets = new ArrayList<>();

  @Option(names = "--resume", description = "Goes on from the folder's checkpoint.")
  private boolean resume;

  @Mixin private DataOption data = new DataOption();

  @Override
  int run() throws IOException {
    Config config = ConfigLoader.load(configFile, sets, Config.class);
    BackendBuild.refresh(config.backend());
    DataFiles files = new DataFiles(data.folder, configFile);
    try (TrainingMonitor monitor = new TrainingMonitor()) {
      if (!Trainer.train(config, files, folder, resume, monitor)) {
        return 1;
      }
    }
    if (config.show() == null) {
      return 0;
    }
    String[] parse = {
      "parse", "--model", folder.resolve(RunFiles.BEST).toString(), "--output", "tree"
    };
    return Main.run(parse, new ByteArrayInputStream(config.show().getBytes(UTF_8)), out());
  }
}
