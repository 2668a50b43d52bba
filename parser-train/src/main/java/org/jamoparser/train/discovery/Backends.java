package org.jamoparser.train.discovery;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jamoparser.core.JamoException;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.BackendKind;
import org.jamoparser.train.backend.BackendProvider;
import org.jamoparser.train.backend.Nvidia;
import org.jamoparser.train.cpu.CpuProvider;
import org.jamoparser.train.doctor.Doctor;

/**
 * Finds a back end. {@code cpu} is built in. Another is taken from the class path if it is there,
 * and otherwise from its own folder of jars, under the directory that the system property {@code
 * jamo.home} names. One that cannot run is an error, and nothing stands in for it.
 */
public final class Backends {

  /** A native library loads into one class loader only, so each folder is opened once. */
  private static final Map<BackendKind, BackendProvider> FOUND = new EnumMap<>(BackendKind.class);

  private Backends() {}

  /**
   * Opens a back end. All but {@code cpu} must first pass the quick {@link Doctor}.
   *
   * @throws JamoException with the cause and the cure, if it cannot run here
   */
  public static Backend open(BackendKind kind, int threads) {
    BackendProvider provider = provider(kind);
    return kind == BackendKind.CPU ? provider.open(threads) : openChecked(provider, threads);
  }

  static Backend openChecked(BackendProvider provider, int threads) {
    try (Backend backend = provider.open(threads)) {
      try {
        Doctor.quick().check(backend);
      } catch (JamoException e) {
        throw new JamoException(
            "backend %s failed its self-check (%s); use backend: cpu, and report what `jamo doctor --backend %s` prints"
                .formatted(provider.kind(), e.getMessage(), provider.kind()),
            e);
      }
    }
    return provider.open(threads);
  }

  /** The provider of a back end, whose results nothing has checked yet. */
  public static synchronized BackendProvider provider(BackendKind kind) {
    return kind == BackendKind.CPU
        ? new CpuProvider()
        : FOUND.computeIfAbsent(kind, Backends::find);
  }

  private static BackendProvider find(BackendKind backend) {
    backend.checkHardware(Nvidia::detect);
    Optional<BackendProvider> onClassPath =
        IsolatedProvider.search(backend, Backends.class.getClassLoader());
    if (onClassPath.isPresent()) {
      return onClassPath.get();
    }
    String home = System.getProperty("jamo.home");
    if (home == null) {
      throw new JamoException(
          "backend %s is not on the class path; add it, or set -Djamo.home to the directory that holds backends/%s"
              .formatted(backend, backend));
    }
    return load(new BackendFolder(backend, Path.of(home)));
  }

  static BackendProvider load(BackendFolder folder) {
    return IsolatedProvider.search(folder.backend(), folder.open())
        .orElseThrow(folder::notInstalled);
  }
}
