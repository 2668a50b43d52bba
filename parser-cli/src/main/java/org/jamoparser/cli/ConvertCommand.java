package org.jamoparser.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.jamoparser.core.convert.Conversion;
import org.jamoparser.core.treebank.TreebankReader;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.TreebankWriter;
import org.jamoparser.internal.pipeline.Presplit;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jamo convert}. */
final class ConvertCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "CONVERSION", description = "gsd-to-ud or head-final.")
  Conversion conversion = Conversion.GSD_TO_UD;

  @Parameters(index = "1", paramLabel = "TREEBANK", description = "The trees to redraw.")
  Path file = Path.of("");

  @Option(
      names = "-o",
      paramLabel = "FILE",
      description = "Write to this file, whole or not at all; - is standard output.")
  Path target = OutputTarget.STANDARD_OUTPUT;

  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run() throws IOException {
    OutputTarget.write(target, List.of(file), out(), this::convert);
    return 0;
  }

  private void convert(OutputStream out) throws IOException {
    try (TreebankReader reader = TreebankReader.open(file, encoding.charset)) {
      for (TreebankSentence tree = reader.nextTree(); tree != null; tree = reader.nextTree()) {
        Presplit.checkSize(tree.words().size(), file + ":", tree.line());
        StringBuilder text = new StringBuilder();
        TreebankWriter.append(conversion.apply(tree, file.toString()), text);
        out.write(text.toString().getBytes(UTF_8));
      }
    }
  }
}
