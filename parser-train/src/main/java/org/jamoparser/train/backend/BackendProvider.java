package org.jamoparser.train.backend;

/** Opens one back end. Providers are found through {@link java.util.ServiceLoader}. */
public interface BackendProvider {
  /** The value of {@code backend:} that selects it. */
  String name();

  /**
   * Opens the back end, and never another in its place.
   *
   * @throws org.jamoparser.core.JamoException with the cause and the cure, if it cannot run here
   */
  Backend open(int threads);
}
