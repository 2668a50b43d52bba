package org.jamoparser.core;

import org.jspecify.annotations.Nullable;

/** A model or a checkpoint that cannot be loaded, and why. */
public final class ModelException extends JamoException {
  /** What a caller can do about it differs for each. */
  public enum Reason {
    /** There is no such file, or it cannot be read. */
    MISSING,
    /** It was cut short or altered, or never was a model. */
    CORRUPT,
    /** It needs a later release. */
    TOO_NEW
  }

  private final Reason reason;

  public ModelException(Reason reason, String message, @Nullable Throwable cause) {
    super(message);
    initCause(cause);
    this.reason = reason;
  }

  public Reason reason() {
    return reason;
  }
}
