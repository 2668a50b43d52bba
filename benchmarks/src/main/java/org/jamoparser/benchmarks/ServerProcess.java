package org.jamoparser.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.util.stream.Stream;
import org.jamoparser.core.JamoException;

/** {@code jamo serve} on a free port, from ready until it is closed. */
final class ServerProcess implements Closeable {
  final URI uri;
  private final Process process;

  ServerProcess(Bench bench, Object... options) throws IOException {
    Object[] command = Stream.concat(Stream.of("serve", "--port=0"), Stream.of(options)).toArray();
    process = bench.jamo(2, command).start();
    String ready = process.inputReader(UTF_8).readLine();
    if (ready == null) {
      throw new JamoException("the server did not start");
    }
    uri = URI.create(ready.substring(ready.indexOf("http")));
  }

  long pid() {
    return process.pid();
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
