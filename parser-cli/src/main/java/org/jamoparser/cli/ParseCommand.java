package org.jamoparser.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jamoparser.OutputFormat;
import org.jamoparser.Parser;
import org.jamoparser.cli.table.TableParser;
import org.jamoparser.core.JamoException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jamo parse}. */
final class ParseCommand extends Subcommand {
  @Mixin InputOptions input = new InputOptions();

  @Option(
      names = "--output",
      paramLabel = "FORMAT",
      description =
          "conllu, jsonl, morphemes, spaced, svg or tree (default: conllu; for a table, jsonl).")
  @Nullable OutputFormat output;

  @Option(names = "--no-tree", description = "Find morphemes alone, which is faster.")
  boolean noTree;

  @Option(
      names = "-o",
      paramLabel = "FILE",
      description = "Write to this file, whole or not at all; - is standard output.")
  Path target = OutputTarget.STANDARD_OUTPUT;

  @Mixin ModelOptions model = new ModelOptions();

  @Override
  int run() throws IOException {
    int threads = model.threads();
    boolean tables = input.areTables();
    OutputFormat format =
        output != null ? output : tables ? OutputFormat.JSONL : OutputFormat.CONLLU;
    if (noTree && format.drawsTrees()) {
      throw new JamoException(
          "--no-tree leaves nothing to draw; use --output morphemes, jsonl or conllu");
    }
    List<Path> inputs = new ArrayList<>(model.files());
    inputs.addAll(input.paths());
    OutputTarget.write(
        target,
        inputs,
        out(),
        out -> {
          Parser parser =
              noTree || format == OutputFormat.MORPHEMES
                  ? model.load().withoutTrees()
                  : model.load();
          if (tables) {
            TableParser.write(parser, input.tables(in()), threads, format, out);
          } else {
            parser.write(input.texts(in()), threads, format, out);
          }
        });
    return 0;
  }
}
