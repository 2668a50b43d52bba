package org.jamoparser.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jamoparser.core.JamoException;
import org.jamoparser.train.backend.BackendKind;
import org.jamoparser.train.backend.Nvidia;
import org.jamoparser.train.discovery.BackendFolder;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Has Maven make a back end's folder in a checkout, when it is missing or stale. */
record BackendBuild(BackendFolder target, String maven) {
  private static final Logger LOG = LoggerFactory.getLogger(BackendBuild.class);

  /** Does nothing for {@code cpu}, or outside a checkout. */
  static void refresh(BackendKind backend) throws IOException {
    String home = System.getProperty("jamo.home");
    if (backend != BackendKind.CPU && home != null) {
      backend.checkHardware(Nvidia::detect); // Before gigabytes are downloaded.
      String maven = System.getProperty("os.name").startsWith("Windows") ? "mvn.cmd" : "mvn";
      new BackendBuild(new BackendFolder(backend, Path.of(home)), maven).refresh();
    }
  }

  void refresh() throws IOException {
    Path folder = target.path();
    BackendKind backend = target.backend();
    Path built = folder.resolveSibling(backend + ".built");
    if (!target.isInCheckout() || isCurrent(built)) {
      return;
    }
    Files.createDirectories(folder);
    // Two runs that start together build once.
    try (FileChannel lock = FileChannel.open(folder.resolveSibling("build.lock"), CREATE, WRITE)) {
      lock.lock();
      if (!isCurrent(built)) {
        Files.deleteIfExists(built);
        for (Path jar : target.jars()) {
          Files.delete(jar);
        }
        build(folder);
        Files.createFile(built);
      }
    }
  }

  private boolean isCurrent(Path built) throws IOException {
    if (!Files.exists(built) || target.jars().isEmpty()) {
      return false;
    }
    Path module = target.home().resolve(target.backend().module());
    long time = built.toFile().lastModified();
    try (Stream<Path> sources = Files.walk(module.resolve("src/main"))) {
      return Stream.concat(
              sources, Stream.of(module.resolve("pom.xml"), target.home().resolve("pom.xml")))
          .allMatch(source -> source.toFile().lastModified() <= time);
    }
  }

  private void build(Path folder) throws IOException {
    BackendKind backend = target.backend();
    Path log = folder.resolveSibling(backend + ".log");
    LOG.info("Building backend {} with Maven, which downloads its libraries once", backend);
    ProcessBuilder command =
        new ProcessBuilder(Stream.concat(Stream.of(maven, "-B"), target.goals().stream()).toList())
            .directory(target.home().toFile())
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
