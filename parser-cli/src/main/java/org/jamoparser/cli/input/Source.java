package org.jamoparser.cli.input;

import org.jspecify.annotations.Nullable;

/** The sentences of an input, read no further than asked. For one thread at a time. */
@FunctionalInterface
public interface Source {
  /**
   * Returns the next sentence, or null at the end.
   *
   * @throws org.jamoparser.core.JamoException if the input is faulty there
   */
  @Nullable Unparsed next();
}
