package org.jamoparser.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jamoparser.cli.input.FileSource;
import org.jamoparser.cli.input.InputFormat;
import org.jamoparser.cli.input.Unparsed;
import org.jamoparser.cli.output.OutputFormat;
import org.jamoparser.cli.output.Parsed;
import org.jamoparser.cli.output.PictureInput;
import org.jamoparser.internal.pipeline.Pipeline;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jamo parse}. */
final class ParseCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      description = "What to parse, plain, .gz or .xz; none, or -, is standard input.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = "--input",
      paramLabel = "FORMAT",
      description =
          "text; lines, a sentence a line; tokens, the same split at spaces; or conllu (default: conllu for a .conllu or .conll file, otherwise text).")
  @Nullable InputFormat input;

  @Option(
      names = "--output",
      paramLabel = "FORMAT",
      description = "conllu (the default), jsonl, svg or tree.")
  OutputFormat output = OutputFormat.CONLLU;

  @Option(
      names = "-o",
      paramLabel = "FILE",
      description = "Write to this file, whole or not at all; - is standard output.")
  Path target = Destination.STANDARD_OUTPUT;

  @Mixin ModelOptions model = new ModelOptions();
  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run() throws IOException {
    List<Path> inputs = new ArrayList<>(FileSource.locations(files));
    inputs.addAll(model.files());
    Destination.write(target, inputs, out(), this::parse);
    return 0;
  }

  private void parse(OutputStream out) throws IOException {
    int threads = model.threads();
    FileSource.checkReadable(files);
    Pipeline pipeline = model.load();
    try (var source = new FileSource(files, in(), encoding.charset, input, pipeline.segmenter())) {
      if (output == OutputFormat.SVG) {
        output.write(Parsed.all(PictureInput.readAll(source), pipeline), out);
      } else {
        var workers = new OrderedWorkers(source, batch -> render(batch, pipeline), out, threads);
        source.beforeWaiting(workers::flush);
        workers.run();
      }
    }
  }

  private byte[] render(List<Unparsed> batch, Pipeline pipeline) {
    return output.bytes(Parsed.all(batch, pipeline));
  }
}
