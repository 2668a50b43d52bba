package org.jamoparser.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jamoparser.cli.treebank.ScoreReport;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.eval.Evaluation;
import org.jamoparser.core.eval.Metric;
import org.jamoparser.core.treebank.HeldOut;
import org.jamoparser.core.treebank.Treebank;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.ObjectMapper;

/** {@code jamo eval}. */
final class EvalCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "GOLD", description = "The right trees.")
  Path goldFile = Path.of("");

  @Parameters(index = "1", paramLabel = "SYSTEM", description = "A parser's, of the same text.")
  Path systemFile = Path.of("");

  @Option(
      names = "--metric",
      paramLabel = "ud|conllx",
      description =
          "ud (the default) counts punctuation and drops label subtypes;"
              + " conllx skips punctuation and compares whole labels.")
  Metric metric = Metric.UD;

  @Option(
      names = "--train",
      paramLabel = "FILE",
      description = "Also score only the sentences that are not in this treebank. Repeatable.")
  List<Path> trainFiles = new ArrayList<>();

  @Option(
      names = "--against",
      paramLabel = "OTHER_SYSTEM",
      description = "Test whether SYSTEM's scores differ from this one's by more than chance.")
  @Nullable Path otherFile;

  @Option(names = "--json", description = "Write one JSON object in place of tables.")
  boolean json;

  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run() throws IOException {
    List<TreebankSentence> gold = Treebank.readTrees(goldFile, encoding.charset);
    if (gold.isEmpty()) {
      throw new JamoException(goldFile + " has no sentences to score");
    }
    List<TreebankSentence> trained = new ArrayList<>();
    trainFiles.forEach(file -> trained.addAll(Treebank.read(file, encoding.charset)));
    ScoreReport report =
        ScoreReport.of(
            metric,
            score(gold, systemFile),
            trainFiles.isEmpty() ? null : new HeldOut(trained),
            otherFile == null ? null : score(gold, otherFile));
    println(json ? new ObjectMapper().writeValueAsString(report) : report.text());
    return 0;
  }

  private Evaluation score(List<TreebankSentence> gold, Path file) {
    List<TreebankSentence> system = Treebank.readTrees(file, encoding.charset);
    try {
      return Evaluation.of(gold, system, metric);
    } catch (JamoException e) {
      throw new JamoException(
          "cannot score " + file + " against " + goldFile + ": " + e.getMessage(), e);
    }
  }
}
