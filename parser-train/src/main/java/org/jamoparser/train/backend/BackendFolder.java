package org.jamoparser.train.backend;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jamoparser.core.JamoException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The jars of one back end: {@code backends/NAME} in an installation, and {@code target/NAME} under
 * its module in a checkout, where Maven makes the folder when it is missing or stale.
 */
final class BackendFolder {
  private static final Logger LOG = LoggerFactory.getLogger(BackendFolder.class);

  private final NativeBackend backend;
  private final Path home;
  private final String maven;
  private final Path module;
  private final boolean checkout;
  private final Path folder;

  BackendFolder(NativeBackend backend, Path home) {
    this(backend, home, System.getProperty("os.name").startsWith("Windows") ? "mvn.cmd" : "mvn");
  }

  BackendFolder(NativeBackend backend, Path home, String maven) {
    this.backend = backend;
    this.home = home;
    this.maven = maven;
    module = home.resolve(backend.module());
    checkout = Files.exists(module.resolve("pom.xml"));
    folder = (checkout ? module.resolve("target") : home.resolve("backends")).resolve(name());
  }

  String name() {
    return backend.key();
  }

  /** A class loader that sees jamo's own classes and this folder's, but no other back end's. */
  ClassLoader open() {
    try {
      if (checkout) {
        refresh();
      }
      List<URL> urls = new ArrayList<>();
      for (Path jar : jars()) {
        urls.add(jar.toUri().toURL());
      }
      return new URLClassLoader(name(), urls.toArray(URL[]::new), Backend.class.getClassLoader());
    } catch (IOException e) {
      throw new JamoException("backend " + name() + " cannot use " + folder + ": " + e, e);
    }
  }

  JamoException notInstalled() {
    return new JamoException(
        "backend %s is not installed in %s; in a checkout run `mvn %s`, and copy %s/target/%s there"
            .formatted(name(), folder, String.join(" ", goals()), backend.module(), name()));
  }

  private List<String> goals() {
    return List.of(
        "-Dquick",
        "-Dmaven.test.skip",
        "-Dbackend=" + name(),
        "-pl",
        backend.module(),
        "-am",
        "package");
  }

  private List<Path> jars() throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    }
  }

  private void refresh() throws IOException {
    Path built = folder.resolveSibling(name() + ".built");
    if (isCurrent(built)) {
      return;
    }
    Files.createDirectories(folder);
    // Two runs that start together build once.
    try (FileChannel lock = FileChannel.open(folder.resolveSibling("build.lock"), CREATE, WRITE)) {
      lock.lock();
      if (!isCurrent(built)) {
        Files.deleteIfExists(built);
        for (Path jar : jars()) {
          Files.delete(jar);
        }
        build();
        Files.createFile(built);
      }
    }
  }

  private boolean isCurrent(Path built) throws IOException {
    if (!Files.exists(built) || jars().isEmpty()) {
      return false;
    }
    long time = built.toFile().lastModified();
    try (Stream<Path> sources = Files.walk(module.resolve("src/main"))) {
      return Stream.concat(sources, Stream.of(module.resolve("pom.xml"), home.resolve("pom.xml")))
          .allMatch(source -> source.toFile().lastModified() <= time);
    }
  }

  private void build() throws IOException {
    Path log = folder.resolveSibling(name() + ".log");
    LOG.info("Building backend {} with Maven, which downloads its libraries once", name());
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
          "backend " + name() + " is built on first use, which needs Maven; put mvn on PATH", e);
    }
    if (process.onExit().join().exitValue() != 0) {
      String cause =
          Files.readAllLines(log, ISO_8859_1).stream()
              .filter(line -> line.contains("ERROR"))
              .findFirst()
              .orElse("Maven failed");
      throw new JamoException(
          "backend %s could not be built (%.200s); check the network and see %s"
              .formatted(name(), cause, log));
    }
  }
}
