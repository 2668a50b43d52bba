package org.jamoparser.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jamoparser.InputFormat;
import org.jamoparser.OutputFormat;
import org.jamoparser.Parser;
import org.jamoparser.TextSource;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.io.FileErrors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jamo parse}. */
final class ParseCommand extends Subcommand {
  private static final Path STANDARD_INPUT = Path.of("-");

  @Parameters(
      paramLabel = "FILE",
      description = "What to parse, plain, .gz or .xz; none, or -, is standard input.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = "--input",
      paramLabel = "FORMAT",
      description =
          "text; lines, a sentence a line; tokens, the same split at spaces; vertical, a token a line; or conllu (default: conllu for a .conllu or .conll file, otherwise text).")
  @Nullable InputFormat input;

  @Option(
      names = "--output",
      paramLabel = "FORMAT",
      description = "conllu (the default), jsonl, morphemes, svg or tree.")
  OutputFormat output = OutputFormat.CONLLU;

  @Option(names = "--no-tree", description = "Find morphemes alone, which is faster.")
  boolean noTree;

  @Option(
      names = "-o",
      paramLabel = "FILE",
      description = "Write to this file, whole or not at all; - is standard output.")
  Path target = OutputTarget.STANDARD_OUTPUT;

  @Mixin ModelOptions model = new ModelOptions();
  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run() throws IOException {
    int threads = model.threads();
    if (noTree && output.drawsTrees()) {
      throw new JamoException(
          "--no-tree leaves nothing to draw; use --output morphemes, jsonl or conllu");
    }
    List<Path> inputs = new ArrayList<>(model.files());
    List<TextSource> sources = new ArrayList<>();
    for (Path file : files.isEmpty() ? List.of(STANDARD_INPUT) : files) {
      TextSource source;
      if (file.equals(STANDARD_INPUT)) {
        inputs.add(Path.of("/dev/stdin"));
        source = TextSource.of(in(), encoding.charset, "standard input");
      } else {
        FileErrors.requireReadable(file);
        inputs.add(file);
        source = TextSource.of(file, encoding.charset);
      }
      sources.add(input == null ? source : source.as(input));
    }
    OutputTarget.write(target, inputs, out(), out -> parser().write(sources, threads, output, out));
    return 0;
  }

  private Parser parser() {
    Parser parser = model.load();
    return noTree || output == OutputFormat.MORPHEMES ? parser.withoutTrees() : parser;
  }
}
