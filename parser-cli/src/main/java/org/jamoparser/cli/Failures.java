package org.jamoparser.cli;

import java.io.IOException;
import java.nio.file.FileSystemException;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.io.FileErrors;

/** Puts whatever stopped a command into one line. */
final class Failures {
  private Failures() {}

  /** Looks through wrappers, such as an executor's, for a cause that the user can mend. */
  static String describe(Throwable thrown) {
    for (Throwable e = thrown; e != null; e = e.getCause()) {
      if (e instanceof JamoException) {
        return String.valueOf(e.getMessage());
      }
      if (e instanceof OutOfMemoryError) {
        return "out of memory with a heap of %d MB; allow more, as in JAVA_TOOL_OPTIONS=-Xmx8g"
            .formatted(Runtime.getRuntime().maxMemory() >> 20);
      }
      if (e instanceof IOException io) {
        String file = io instanceof FileSystemException f ? f.getFile() + ": " : "";
        return file + FileErrors.reason(io);
      }
    }
    return "internal error: " + thrown + "; JAMO_DEBUG=1 shows where";
  }
}
