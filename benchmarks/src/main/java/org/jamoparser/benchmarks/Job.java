package org.jamoparser.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jamoparser.core.JamoException;

/** A process to time. One that fails throws, with the end of its log. */
final class Job {
  private static final int LOG_LINES = 5;

  private final ProcessBuilder builder;
  private final Path log;

  Job(List<String> command, Path log) {
    this.log = log;
    builder = new ProcessBuilder(command).redirectError(log.toFile());
    builder.environment().remove("JAVA_TOOL_OPTIONS");
  }

  Job with(String variable, Object value) {
    builder.environment().put(variable, value.toString());
    return this;
  }

  Job heap(String size) {
    return with("JAVA_TOOL_OPTIONS", "-Xmx" + size);
  }

  /** Starts it with its output on a pipe, for a caller that will stop it. */
  Process start() throws IOException {
    return builder.redirectOutput(Redirect.PIPE).start();
  }

  /** The wall time of the whole process, whose output is thrown away. */
  double seconds() throws IOException, InterruptedException {
    return seconds(Path.of("/dev/null"));
  }

  double seconds(Path output) throws IOException, InterruptedException {
    long start = System.nanoTime();
    await(builder.redirectOutput(output.toFile()).start());
    return Timings.secondsSince(start);
  }

  double secondsToFirstByte() throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = start();
    try (InputStream output = process.getInputStream()) {
      boolean wrote = output.read() >= 0;
      double seconds = Timings.secondsSince(start);
      output.transferTo(OutputStream.nullOutputStream());
      await(process);
      if (!wrote) {
        throw new JamoException(this + " wrote nothing");
      }
      return seconds;
    }
  }

  /** The number that the process prints last. */
  double figure() throws IOException, InterruptedException {
    return figures()[0];
  }

  /** The numbers on the last line that the process prints. */
  double[] figures() throws IOException, InterruptedException {
    Path output = log.resolveSibling("figure.txt");
    seconds(output);
    List<String> lines = Files.readAllLines(output);
    return Arrays.stream(lines.get(lines.size() - 1).strip().split(" "))
        .mapToDouble(Double::parseDouble)
        .toArray();
  }

  @Override
  public String toString() {
    return "`" + String.join(" ", builder.command()) + "`";
  }

  private void await(Process process) throws IOException, InterruptedException {
    process.getOutputStream().close();
    int status = process.waitFor();
    if (status != 0) {
      List<String> lines = Files.readAllLines(log);
      List<String> last = lines.subList(Math.max(0, lines.size() - LOG_LINES), lines.size());
      throw new JamoException(this + " exited with " + status + ": " + String.join("\n", last));
    }
  }
}
