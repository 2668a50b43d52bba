package org.jamoparser.internal.pipeline;

import java.io.IOException;
import java.io.InputStream;
import org.jamoparser.core.FileErrors;
import org.jamoparser.core.ModelException;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.ModelFile;

/** The model inside this jar. */
public final class BundledModel {
  private static final String RESOURCE = "/org/jamoparser/korean-gsd.jamo";

  private BundledModel() {}

  public static Model read() {
    try (InputStream in = open()) {
      return ModelFile.read(in, "the bundled model");
    } catch (IOException e) {
      throw FileErrors.cannot("read the bundled model", e);
    }
  }

  /** The bytes of its file, which the caller closes. */
  public static InputStream open() {
    InputStream in = BundledModel.class.getResourceAsStream(RESOURCE);
    if (in == null) {
      throw new ModelException(
          ModelException.Reason.MISSING,
          "the bundled model is missing from the class path: " + RESOURCE,
          null);
    }
    return in;
  }
}
