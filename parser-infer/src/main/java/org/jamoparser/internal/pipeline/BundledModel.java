package org.jamoparser.internal.pipeline;

import java.io.IOException;
import java.io.InputStream;
import org.jamoparser.core.FileErrors;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.ModelFile;

/** The model inside this jar. */
public final class BundledModel {
  private static final String RESOURCE = "/org/jamoparser/korean-gsd.jamo";

  private BundledModel() {}

  public static Model read() {
    try (InputStream in = BundledModel.class.getResourceAsStream(RESOURCE)) {
      if (in == null) {
        throw new JamoException("the bundled model is missing from the class path: " + RESOURCE);
      }
      return ModelFile.read(in, "the bundled model");
    } catch (IOException e) {
      throw FileErrors.cannot("read the bundled model", e);
    }
  }
}
