package org.jamoparser.cli.server;

import org.jamoparser.core.JamoException;

/** A fault in a request that has a status of its own. Any other {@link JamoException} is 400. */
final class Refusal extends JamoException {
  final int status;

  Refusal(int status, String message) {
    super(message);
    this.status = status;
  }
}
