package org.jamoparser.train.backend;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jamoparser.core.FileErrors;
import org.jamoparser.core.JamoException;

/**
 * The jars of one back end: {@code backends/NAME} in an installation, and {@code target/NAME} under
 * its module in a checkout.
 */
final class BackendFolder {

  final BackendKind backend;
  private final BackendBuild build;
  private final boolean checkout;
  private final Path folder;

  BackendFolder(BackendKind backend, Path home) {
    this(backend, home, System.getProperty("os.name").startsWith("Windows") ? "mvn.cmd" : "mvn");
  }

  BackendFolder(BackendKind backend, Path home, String maven) {
    this.backend = backend;
    build = new BackendBuild(backend, home, maven);
    Path module = home.resolve(backend.module);
    checkout = Files.exists(module.resolve("pom.xml"));
    folder =
        (checkout ? module.resolve("target") : home.resolve("backends"))
            .resolve(backend.toString());
  }

  /** A class loader that sees jamo's own classes and this folder's, but no other back end's. */
  ClassLoader open() {
    try {
      if (checkout) {
        build.refresh(folder);
      }
      List<URL> urls = new ArrayList<>();
      for (Path jar : jars(folder)) {
        urls.add(jar.toUri().toURL());
      }
      return new URLClassLoader(
          backend.toString(), urls.toArray(URL[]::new), Backend.class.getClassLoader());
    } catch (IOException e) {
      throw FileErrors.cannot("use " + folder + " for backend " + backend, e);
    }
  }

  JamoException notInstalled() {
    return new JamoException(
        "backend %s is not installed in %s; in a checkout run `mvn %s`, and copy %s/target/%s there"
            .formatted(backend, folder, String.join(" ", build.goals()), backend.module, backend));
  }

  static List<Path> jars(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    }
  }
}
