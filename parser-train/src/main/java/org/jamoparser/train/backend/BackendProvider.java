package org.jamoparser.train.backend;

import java.util.Map;

/** Opens one back end. Providers are found through {@link java.util.ServiceLoader}. */
public interface BackendProvider {
  BackendKind kind();

  /**
   * Opens the back end, and never another in its place.
   *
   * @throws org.jamoparser.core.JamoException with the cause and the cure, if it cannot run here
   */
  Backend open(int threads);

  /** The libraries and the device in use, by name and in order; ask only after {@link #open}. */
  default Map<String, String> versions() {
    return Map.of();
  }
}
