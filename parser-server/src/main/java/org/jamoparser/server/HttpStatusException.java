package org.jamoparser.server;

import org.jamoparser.core.JamoException;

/** A fault in a request that has a status of its own. Any other {@link JamoException} is 400. */
final class HttpStatusException extends JamoException {
  final int status;

  HttpStatusException(int status, String message) {
    super(message);
    this.status = status;
  }
}
