package org.jamoparser.train.discovery;

import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jamoparser.core.JamoException;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.BackendKind;
import org.jamoparser.train.backend.BackendProvider;

/** A provider whose code runs with its own class loader, and whose missing libraries are named. */
record IsolatedProvider(BackendProvider provider, ClassLoader loader) implements BackendProvider {
  static Optional<BackendProvider> search(BackendKind kind, ClassLoader loader) {
    return within(
        kind,
        loader,
        () ->
            ServiceLoader.load(BackendProvider.class, loader).stream()
                .map(ServiceLoader.Provider::get)
                .filter(provider -> provider.kind() == kind)
                .findFirst()
                .map(provider -> new IsolatedProvider(provider, loader)));
  }

  /** Runs a back end's code with the context class loader through which ND4J finds its parts. */
  private static <T> T within(BackendKind kind, ClassLoader loader, Supplier<T> work) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    try {
      return work.get();
    } catch (LinkageError | ServiceConfigurationError e) {
      Throwable root = ExceptionUtils.getRootCause(e);
      throw new JamoException(
          "backend %s cannot load a library (%s); install what docs/backends.md lists for it, or use backend: cpu"
              .formatted(kind, root.toString().lines().findFirst().orElse("")),
          e);
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  @Override
  public BackendKind kind() {
    return provider.kind();
  }

  @Override
  public Backend open(int threads) {
    return within(kind(), loader, () -> provider.open(threads));
  }

  @Override
  public Map<String, String> versions() {
    return within(kind(), loader, provider::versions);
  }
}
