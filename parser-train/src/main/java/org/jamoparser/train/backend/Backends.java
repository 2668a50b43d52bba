package org.jamoparser.train.backend;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jamoparser.core.JamoException;
import org.jamoparser.train.doctor.Doctor;

/**
 * Finds a back end by name. {@code cpu} is built in. Another is taken from the class path if it is
 * there, and otherwise from its own folder of jars, under the directory that the system property
 * {@code jamo.home} names. One that cannot run is an error, and nothing stands in for it.
 */
public final class Backends {
  public static final String CPU = "cpu";

  /** Every value that {@code backend:} can have. */
  public static final List<String> NAMES =
      Stream.concat(Stream.of(CPU), Arrays.stream(NativeBackend.values()).map(NativeBackend::key))
          .toList();

  /** A native library loads into one class loader only, so each folder is opened once. */
  private static final Map<NativeBackend, BackendProvider> FOUND =
      new EnumMap<>(NativeBackend.class);

  private Backends() {}

  /**
   * Opens a back end. All but {@code cpu} must first pass the quick {@link Doctor}.
   *
   * @throws JamoException with the cause and the cure, if it cannot run here
   */
  public static Backend open(String name, int threads) {
    BackendProvider provider = provider(name);
    return name.equals(CPU) ? provider.open(threads) : openChecked(provider, threads);
  }

  static Backend openChecked(BackendProvider provider, int threads) {
    try (Backend backend = provider.open(threads)) {
      try {
        Doctor.quick().check(backend);
      } catch (JamoException e) {
        throw new JamoException(
            "backend %s failed its self-check (%s); use backend: cpu, and report what `jamo doctor --backend %s` prints"
                .formatted(provider.name(), e.getMessage(), provider.name()),
            e);
      }
    }
    return provider.open(threads);
  }

  /** The provider of a back end, whose results nothing has checked yet. */
  public static synchronized BackendProvider provider(String name) {
    if (name.equals(CPU)) {
      return new CpuProvider();
    }
    for (NativeBackend backend : NativeBackend.values()) {
      if (backend.key().equals(name)) {
        return FOUND.computeIfAbsent(backend, Backends::find);
      }
    }
    throw new JamoException(
        "unknown backend '" + name + "'; expected one of " + String.join(", ", NAMES));
  }

  private static BackendProvider find(NativeBackend backend) {
    backend.checkHardware(Nvidia::detect);
    Optional<BackendProvider> onClassPath = search(backend.key(), Backends.class.getClassLoader());
    if (onClassPath.isPresent()) {
      return onClassPath.get();
    }
    String home = System.getProperty("jamo.home");
    if (home == null) {
      throw new JamoException(
          "backend %s is not on the class path; add it, or set -Djamo.home to the directory that holds backends/%s"
              .formatted(backend.key(), backend.key()));
    }
    return load(new BackendFolder(backend, Path.of(home)));
  }

  static BackendProvider load(BackendFolder folder) {
    return search(folder.name(), folder.open()).orElseThrow(folder::notInstalled);
  }

  private static Optional<BackendProvider> search(String name, ClassLoader loader) {
    return within(
        name,
        loader,
        () ->
            ServiceLoader.load(BackendProvider.class, loader).stream()
                .map(ServiceLoader.Provider::get)
                .filter(provider -> provider.name().equals(name))
                .findFirst()
                .map(provider -> new Isolated(provider, loader)));
  }

  /** Runs a back end's code with the context class loader through which ND4J finds its parts. */
  private static <T> T within(String name, ClassLoader loader, Supplier<T> work) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    try {
      return work.get();
    } catch (LinkageError | ServiceConfigurationError e) {
      Throwable root = e;
      while (root.getCause() != null) {
        root = root.getCause();
      }
      throw new JamoException(
          "backend %s cannot load a library (%s); install what docs/backends.md lists for it, or use backend: cpu"
              .formatted(name, root.toString().lines().findFirst().orElse("")),
          e);
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  private record Isolated(BackendProvider provider, ClassLoader loader) implements BackendProvider {
    @Override
    public String name() {
      return provider.name();
    }

    @Override
    public Backend open(int threads) {
      return within(name(), loader, () -> provider.open(threads));
    }

    @Override
    public Map<String, String> versions() {
      return within(name(), loader, provider::versions);
    }
  }

  private static final class CpuProvider implements BackendProvider {
    @Override
    public String name() {
      return CPU;
    }

    @Override
    public Backend open(int threads) {
      return new CpuBackend(threads);
    }
  }
}
