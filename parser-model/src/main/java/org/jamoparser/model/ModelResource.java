package org.jamoparser.model;

import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Hands out the model's file, which on the module path no other module could open. */
public final class ModelResource {
  private ModelResource() {}

  /** Its bytes, which the caller closes; null if a build has left them out. */
  public static @Nullable InputStream open() {
    return ModelResource.class.getResourceAsStream("korean-gsd.jamo");
  }
}
