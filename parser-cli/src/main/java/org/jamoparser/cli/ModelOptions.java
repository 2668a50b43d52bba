package org.jamoparser.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jamoparser.Parser;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that {@code parse} and {@code serve} share, as a picocli mixin. */
final class ModelOptions {
  private static final int MAX_THREADS = 1024;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "The model (default: the bundled one).")
  @Nullable Path model;

  @Option(
      names = "--scheme",
      paramLabel = "NAME",
      description = "How to draw trees; the bundled model has ud (its default), gsd and klue.")
  @Nullable String scheme;

  @Option(
      names = "--dictionary",
      paramLabel = "FILE",
      description = "Words to keep whole, one a line, each with its tag.")
  @Nullable Path dictionary;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads that parse (default: one for each processor, heap allowing).")
  int threads = defaultThreads();

  /** The model and each thread's batch need about 40 MB of heap apiece. */
  private static int defaultThreads() {
    Runtime runtime = Runtime.getRuntime();
    long fitting = runtime.maxMemory() / (40 << 20) - 1;
    return (int) Math.max(1, Math.min(runtime.availableProcessors(), fitting));
  }

  int threads() {
    return Subcommand.inRange("--threads", threads, 1, MAX_THREADS);
  }

  /** The files that {@link #load} reads. */
  List<Path> files() {
    return Stream.of(model, dictionary).filter(Objects::nonNull).toList();
  }

  Parser load() {
    Parser parser = model == null ? Parser.load() : Parser.load(model);
    parser = scheme == null ? parser : parser.withScheme(scheme);
    return dictionary == null ? parser : parser.withDictionary(dictionary);
  }
}
