package org.jamoparser.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jamoparser.cli.treebank.TreebankStats;
import org.jamoparser.core.JamoException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code jamo check}. */
final class CheckCommand extends Subcommand {
  @Parameters(
      paramLabel = "TREEBANK",
      arity = "1..*",
      description = "CoNLL-U, CoNLL-X or KLUE files. Each is compared with those before it.")
  List<Path> files = List.of();

  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run() throws IOException {
    List<TreebankStats> treebanks =
        files.stream().map(file -> new TreebankStats(file, encoding.charset)).toList();
    List<String> faults = treebanks.stream().flatMap(stats -> stats.faults().stream()).toList();
    List<String> sections = new ArrayList<>();
    if (!faults.isEmpty()) {
      sections.add(String.join("\n", faults));
    }
    treebanks.forEach(stats -> sections.add(stats.statistics()));
    for (int later = 1; later < treebanks.size(); later++) {
      for (TreebankStats earlier : treebanks.subList(0, later)) {
        sections.add(treebanks.get(later).overlap(earlier));
      }
    }
    println(String.join("\n\n", sections));
    if (!faults.isEmpty()) {
      throw new JamoException(
          faults.size()
              + (faults.size() == 1 ? " fault: " : " faults, the first: ")
              + faults.get(0));
    }
    return 0;
  }
}
