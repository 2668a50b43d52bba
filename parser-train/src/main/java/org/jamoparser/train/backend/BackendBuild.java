package org.jamoparser.train.backend;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jamoparser.core.JamoException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Has Maven make a back end's folder in a checkout, when it is missing or stale. */
record BackendBuild(BackendKind backend, Path home, String maven) {
  private static final Logger LOG = LoggerFactory.getLogger(BackendBuild.class);

  List<String> goals() {
    return List.of(
        "-Dquick",
        "-Dmaven.test.skip",
        "-Dbackend=" + backend,
        "-pl",
        backend.module,
        "-am",
        "package");
  }

  void refresh(Path folder) throws IOException {
    Path built = folder.resolveSibling(backend + ".built");
    if (isCurrent(folder, built)) {
      return;
    }
    Files.createDirectories(folder);
    // Two runs that start together build once.
    try (FileChannel lock = FileChannel.open(folder.resolveSibling("build.lock"), CREATE, WRITE)) {
      lock.lock();
      if (!isCurrent(folder, built)) {
        Files.deleteIfExists(built);
        for (Path jar : BackendFolder.jars(folder)) {
          Files.delete(jar);
        }
        build(folder);
        Files.createFile(built);
      }
    }
  }

  private boolean isCurrent(Path folder, Path built) throws IOException {
    if (!Files.exists(built) || BackendFolder.jars(folder).isEmpty()) {
      return false;
    }
    Path module = home.resolve(backend.module);
    long time = built.toFile().lastModified();
    try (Stream<Path> sources = Files.walk(module.resolve("src/main"))) {
      return Stream.concat(sources, Stream.of(module.resolve("pom.xml"), home.resolve("pom.xml")))
          .allMatch(source -> source.toFile().lastModified() <= time);
    }
  }

  private void build(Path folder) throws IOException {
    Path log = folder.resolveSibling(backend + ".log");
    LOG.info("Building backend {} with Maven, which downloads its libraries once", backend);
    ProcessBuilder command =
        new ProcessBuilder(Stream.concat(Stream.of(maven, "-B"), goals().stream()).toList())
            .directory(home.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    Process process;
    try {
      process = command.start();
    } catch (IOException e) {
      throw new JamoException(
          "backend " + backend + " is built on first use, which needs Maven; put mvn on PATH", e);
    }
    if (process.onExit().join().exitValue() != 0) {
      String cause =
          Files.readAllLines(log, ISO_8859_1).stream()
              .filter(line -> line.contains("ERROR"))
              .findFirst()
              .orElse("Maven failed");
      throw new JamoException(
          "backend %s could not be built (%.200s); check the network and see %s"
              .formatted(backend, cause, log));
    }
  }
}
