package org.jamoparser.train.discovery;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.io.FileErrors;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.BackendKind;

/**
 * The jars of one back end: {@code backends/NAME} in an installation, and {@code target/NAME} under
 * its module in a checkout.
 */
public record BackendFolder(BackendKind backend, Path home) {
  /** The Maven arguments that make the folder in a checkout. */
  public List<String> goals() {
    return List.of(
        "-Dquick",
        "-Dmaven.test.skip",
        "-Dbackend=" + backend,
        "-pl",
        backend.module(),
        "-am",
        "package");
  }

  public boolean isInCheckout() {
    return Files.exists(home.resolve(backend.module()).resolve("pom.xml"));
  }

  public Path path() {
    return (isInCheckout()
            ? home.resolve(backend.module()).resolve("target")
            : home.resolve("backends"))
        .resolve(backend.toString());
  }

  /** A class loader that sees jamo's own classes and this folder's, but no other back end's. */
  ClassLoader open() {
    try {
      List<URL> urls = new ArrayList<>();
      for (Path jar : jars()) {
        urls.add(jar.toUri().toURL());
      }
      return new URLClassLoader(
          backend.toString(), urls.toArray(URL[]::new), Backend.class.getClassLoader());
    } catch (IOException e) {
      throw FileErrors.cannot("use " + path() + " for backend " + backend, e);
    }
  }

  JamoException notInstalled() {
    return new JamoException(
        "backend %s is not installed in %s; in a checkout run `mvn %s`, and copy %s/target/%s there"
            .formatted(backend, path(), String.join(" ", goals()), backend.module(), backend));
  }

  public List<Path> jars() throws IOException {
    Path folder = path();
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    }
  }
}
