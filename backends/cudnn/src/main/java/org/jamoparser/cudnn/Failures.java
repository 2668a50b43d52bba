package org.jamoparser.cudnn;

import org.jamoparser.core.JamoException;

/** What the user is told when a call to NVIDIA's libraries fails. */
final class Failures {
  private Failures() {}

  static JamoException of(String call, String status, boolean outOfMemory) {
    String failure = call + " gave " + status;
    return new JamoException(
        outOfMemory
            ? "the GPU is out of memory ("
                + failure
                + "): lower batch_tokens, or stop the other programs that use the card"
            : "backend cudnn failed: " + failure + "; run `jamo doctor --backend cudnn`");
  }

  static JamoException cannotRun(String cause, String cure) {
    return new JamoException(
        "backend cudnn cannot run: " + cause + "; " + cure + ", or set backend: cpu");
  }
}
