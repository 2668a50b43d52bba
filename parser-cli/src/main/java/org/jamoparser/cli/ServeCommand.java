package org.jamoparser.cli;

import java.io.IOException;
import java.time.Duration;
import org.jamoparser.server.ParseServer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jamo serve}. */
final class ServeCommand extends Subcommand {
  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port; 0 takes any free one (default: ${DEFAULT-VALUE}).")
  int port = 8080;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "The address to listen on (default: ${DEFAULT-VALUE}, this machine only).")
  String host = "127.0.0.1";

  @Mixin ModelOptions model = new ModelOptions();

  @Option(
      names = "--max-body",
      paramLabel = "BYTES",
      description = "The largest request; a larger one gets 413 (default: ${DEFAULT-VALUE}).")
  int maxBody = 4 << 20; // As much as UDPipe takes.

  @Option(
      names = "--queue",
      paramLabel = "N",
      description =
          "The most requests in the queue; one more gets 503 (default: ${DEFAULT-VALUE}).")
  int queue = 256;

  @Option(
      names = "--warm-up",
      paramLabel = "SECONDS",
      description = "The longest warm-up before it is ready (default: ${DEFAULT-VALUE}).")
  int warmUp = 30;

  @Override
  int run() throws IOException, InterruptedException {
    var settings =
        new ParseServer.Settings(
            host,
            inRange("--port", port, 0, 65_535),
            model.threads(),
            inRange("--max-body", maxBody, 1, 16 << 20),
            inRange("--queue", queue, 1, 65_536));
    Duration longestWarmUp = Duration.ofSeconds(inRange("--warm-up", warmUp, 0, 600));
    ParseServer server = ParseServer.start(model.load(), settings);
    Runtime.getRuntime().addShutdownHook(new Thread(server::close, "jamo-shutdown"));
    System.err.println("warming up at " + server.uri());
    if (server.warmUp(longestWarmUp)) {
      println("ready at " + server.uri());
    }
    server.join();
    return 0;
  }
}
