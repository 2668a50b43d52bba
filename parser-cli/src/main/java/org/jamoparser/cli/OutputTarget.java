package org.jamoparser.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.io.AtomicFile;

/** Sends a command's results where {@code -o} says, and never into one of its inputs. */
final class OutputTarget {
  static final Path STANDARD_OUTPUT = Path.of("-");

  private static final Path STANDARD_OUTPUT_FILE = Path.of("/dev/stdout");

  private OutputTarget() {}

  static void write(
      Path target, List<Path> inputs, OutputStream standardOutput, AtomicFile.Body body)
      throws IOException {
    // A second descriptor for the shell's file would have a position of its own.
    boolean standard =
        target.equals(STANDARD_OUTPUT) || isSameRegularFile(target, STANDARD_OUTPUT_FILE);
    for (Path input : inputs) {
      if (isSameRegularFile(input, standard ? STANDARD_OUTPUT_FILE : target)) {
        throw new JamoException(
            standard
                ? "standard output goes to an input, " + input + "; name another file"
                : "-o " + target + " would replace an input; name another file");
      }
    }
    if (standard) {
      body.writeTo(standardOutput);
    } else {
      AtomicFile.write(target, body);
    }
  }

  /** A terminal or a socket may well be both input and output. */
  private static boolean isSameRegularFile(Path one, Path other) throws IOException {
    return Files.isRegularFile(one) && Files.isRegularFile(other) && Files.isSameFile(one, other);
  }
}
