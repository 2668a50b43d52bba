package org.jamoparser.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jamoparser.core.io.FileErrors;
import org.jamoparser.core.treebank.HeldOut;
import org.jamoparser.core.treebank.Treebank;
import org.jamoparser.train.vectors.Embedder;
import org.jamoparser.train.vectors.Unit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jamo embed}. */
final class EmbedCommand extends Subcommand {
  private static final int MAX_DIMENSIONS = 1000;
  private static final int MAX_SIZE = 2_000_000;

  @Parameters(
      arity = "1..*",
      paramLabel = "TEXT",
      description = "Raw text, a paragraph a line; plain, .gz or .xz.")
  List<Path> texts = new ArrayList<>();

  @Option(
      names = "-o",
      required = true,
      paramLabel = "FILE",
      description = "Where to write the vectors, in word2vec's text format.")
  Path output = Path.of("");

  @Option(
      names = "--unit",
      paramLabel = "UNIT",
      description = "What gets a vector: word (default), stem or ending.")
  Unit unit = Unit.WORD;

  @Option(
      names = "--dimensions",
      paramLabel = "N",
      description = "The length of a vector (default: word 100, stem 64, ending 32).")
  @Nullable Integer dimensions;

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "The most keys to keep (default: word 100000, stem 60000, ending 4000).")
  @Nullable Integer size;

  @Option(
      names = "--exclude",
      paramLabel = "TREEBANK",
      description = "Leave out lines that hold a sentence of this UTF-8 treebank. Repeatable.")
  List<Path> excluded = new ArrayList<>();

  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run() throws IOException {
    int length = Objects.requireNonNullElse(dimensions, unit.defaultDimensions());
    int keys = Objects.requireNonNullElse(size, unit.defaultSize());
    inRange("--dimensions", length, 1, MAX_DIMENSIONS);
    inRange("--size", keys, length, MAX_SIZE);
    List<Path> inputs = Stream.concat(texts.stream(), excluded.stream()).toList();
    inputs.forEach(FileErrors::requireReadable);
    Predicate<String> heldOut = heldOut();
    // The work runs inside the write, so that an unwritable output fails before it and not after.
    OutputTarget.write(
        output,
        inputs,
        out(),
        out -> {
          Writer writer = new OutputStreamWriter(out, UTF_8);
          new Embedder(unit, length, keys).embed(texts, encoding.charset, heldOut).write(writer);
          writer.flush();
        });
    return 0;
  }

  private Predicate<String> heldOut() {
    if (excluded.isEmpty()) {
      return line -> false;
    }
    return new HeldOut(
            excluded.stream().flatMap(file -> Treebank.read(file, UTF_8).stream()).toList())
        ::occursIn;
  }
}
