package org.jamoparser.benchmarks;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jamoparser.core.JamoException;

/** What every section needs: the environment, a scratch folder, text, and pinned processes. */
final class Bench implements Closeable {
  static final String GSD_TRAIN = "ud-gsd-2.10/ko_gsd-ud-train.conllu";
  static final String VECTOR_API = "--add-modules=jdk.incubator.vector";

  /** Whether inputs are tiny, to check that the benchmark itself works. */
  final boolean smoke;

  final Path checkout = Path.of(System.getProperty("jamo.checkout"));
  final Path scratch = Files.createTempDirectory("jamo-benchmark");
  final Texts texts;
  private final List<String> cores =
      List.of(System.getenv().getOrDefault("BENCH_CORES", "0,1").split(","));

  Bench(boolean smoke) throws IOException {
    this.smoke = smoke;
    texts = new Texts(data("raw/kowiki.txt.xz"), scratch, smoke ? 10_000 : 1_000_000);
  }

  static Path data(String name) {
    return Path.of(System.getenv().getOrDefault("JAMO_DATA", "data"), name).toAbsolutePath();
  }

  /** The path that an environment variable names. */
  static Path named(String variable) {
    String value = System.getenv(variable);
    if (value == null) {
      throw new JamoException("set " + variable + "; see benchmarks/README.md");
    }
    return Path.of(value).toAbsolutePath();
  }

  /** A command pinned to one core or two. */
  Job pinned(int coreCount, Object program, Object... arguments) {
    List<String> command = new ArrayList<>(List.of("taskset", "-c"));
    command.add(String.join(",", cores.subList(0, coreCount)));
    command.add(program.toString());
    Stream.of(arguments).map(Object::toString).forEach(command::add);
    return new Job(command, scratch.resolve("log.txt"));
  }

  /** The launcher, on this JDK unless the job is given another {@code JAVA_HOME}. */
  Job jamo(int coreCount, Object... arguments) {
    return pinned(coreCount, checkout.resolve("jamo"), arguments)
        .with("JAVA_HOME", System.getProperty("java.home"));
  }

  /** This JDK with the benchmark's class path and no flag but those given. */
  Job java(int coreCount, Object... arguments) {
    return pinned(coreCount, Path.of(System.getProperty("java.home"), "bin", "java"), arguments)
        .with("CLASSPATH", System.getProperty("java.class.path"));
  }

  Job python(int coreCount, Object... arguments) {
    return pinned(coreCount, named("PEER_PYTHON"), arguments);
  }

  /** Lets the launcher build and make its class-data archive, which it does once for each JDK. */
  void prepareLauncher() throws IOException, InterruptedException {
    jamo(2, "parse").seconds();
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> files = Files.walk(scratch)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
