package org.jamoparser.opensearch;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.opensearch.Version;
import org.opensearch.common.settings.Settings;
import org.opensearch.env.Environment;
import org.opensearch.http.HttpServerTransport;
import org.opensearch.node.Node;
import org.opensearch.node.NodeValidationException;

/** A real node on loopback, which loads the plugin's zip from its plugins folder. */
final class LocalNode implements AutoCloseable {
  final Path config;
  private final Node node;
  private final String address;
  private final HttpClient client =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();

  LocalNode(Path home) throws IOException, NodeValidationException {
    config = Files.createDirectories(home.resolve("config"));
    installPlugin(Files.createDirectories(home.resolve("plugins/analysis-jamo")));
    installTransport(Files.createDirectories(home.resolve("modules/transport-netty4")));
    Settings settings =
        Settings.builder()
            .put("path.home", home.toString())
            .put("node.name", "test")
            .put("discovery.type", "single-node")
            .put("network.host", "127.0.0.1")
            .put("http.port", 0)
            .put("transport.port", 0)
            .put("cluster.routing.allocation.disk.threshold_enabled", false)
            .build();
    node = new Node(new Environment(settings, config)).start();
    HttpServerTransport http = node.injector().getInstance(HttpServerTransport.class);
    address = "http://127.0.0.1:" + http.boundAddress().publishAddress().getPort();
  }

  HttpResponse<String> send(String method, String path, String json)
      throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(address + path))
            .header("Content-Type", "application/json")
            .method(method, BodyPublishers.ofString(json))
            .build();
    return client.send(request, BodyHandlers.ofString());
  }

  @Override
  public void close() throws IOException {
    node.close();
  }

  private static void installPlugin(Path folder) throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(Path.of(System.getProperty("plugin.zip")));
        Stream<Path> files = Files.list(zip.getPath("/"))) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve(file.getFileName().toString()));
      }
    }
  }

  /** Maven has the module's jar, but not its descriptor. */
  private static void installTransport(Path folder) throws IOException {
    Files.copy(Path.of(System.getProperty("transport.jar")), folder.resolve("transport.jar"));
    Files.writeString(
        folder.resolve("plugin-descriptor.properties"),
        """
        name=transport-netty4
        description=HTTP
        version=1
        classname=org.opensearch.transport.%s
        java.version=17
        opensearch.version=%s
        """
            .formatted(
                Version.CURRENT.major < 3 ? "Netty4Plugin" : "Netty4ModulePlugin",
                Version.CURRENT));
  }
}
