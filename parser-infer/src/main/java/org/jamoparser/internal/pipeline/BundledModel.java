package org.jamoparser.internal.pipeline;

import java.io.IOException;
import java.io.InputStream;
import org.jamoparser.core.ModelException;
import org.jamoparser.core.io.FileErrors;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.ModelFile;
import org.jamoparser.model.ModelResource;

/** The model of parser-model. */
public final class BundledModel {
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
    InputStream in = ModelResource.open();
    if (in == null) {
      throw new ModelException(
          ModelException.Reason.MISSING,
          "the bundled model is missing from parser-model's jar",
          null);
    }
    return in;
  }
}
