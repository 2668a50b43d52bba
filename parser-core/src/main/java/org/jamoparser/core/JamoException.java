package org.jamoparser.core;

/** A fault that the user can mend. The message is complete: it says where, what and how. */
public class JamoException extends RuntimeException {
  public JamoException(String message) {
    super(message);
  }

  public JamoException(String message, Throwable cause) {
    super(message, cause);
  }
}
