package org.jamoparser.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import org.jamoparser.core.AtomicFile;
import org.jamoparser.internal.pipeline.Pipeline;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jamo parse}. */
final class ParseCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "What to parse; none, or -, is standard input.")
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
      description = "Write to this file, whole or not at all.")
  @Nullable Path target;

  @Mixin ModelOptions model = new ModelOptions();
  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run() throws IOException {
    if (target == null) {
      parse(out());
    } else {
      AtomicFile.write(target, this::parse);
    }
    return 0;
  }

  private void parse(OutputStream out) throws IOException {
    int threads = model.threads();
    FileSource.checkReadable(files);
    Pipeline pipeline = model.load();
    try (var source = new FileSource(files, in(), encoding.charset, input, pipeline.segmenter())) {
      if (output == OutputFormat.SVG) {
        out.write(render(PictureInput.readAll(source), pipeline));
      } else {
        var workers = new OrderedWorkers(source, batch -> render(batch, pipeline), out, threads);
        source.beforeWaiting(workers::flush);
        workers.run();
      }
    }
  }

  private byte[] render(List<Unparsed> batch, Pipeline pipeline) {
    return output.render(Parsed.all(batch, pipeline)).getBytes(UTF_8);
  }
}
