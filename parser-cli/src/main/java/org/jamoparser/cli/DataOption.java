package org.jamoparser.cli;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The {@code --data} option, as a picocli mixin. */
final class DataOption {
  @Option(
      names = "--data",
      paramLabel = "DIR",
      defaultValue = "${env:JAMO_DATA:-data}",
      description = "The folder of treebanks and other data (default: JAMO_DATA, or else data).")
  Path folder = Path.of("");
}
