package org.jamoparser.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;
import org.jamoparser.Parser;
import org.jamoparser.server.ParseServer;
import tools.jackson.databind.node.StringNode;

/** A client of a server that a test started on the loopback address. */
record TestServer(URI uri) {
  static final int MAX_BODY = 100_000;

  private static final Parser PARSER = Parser.load();
  private static final HttpClient CLIENT =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();

  static ParseServer start(int port, int queue) {
    return ParseServer.start(
        PARSER, new ParseServer.Settings("127.0.0.1", port, 1, MAX_BODY, queue));
  }

  static String json(String text, String input, String output) {
    return "{\"text\":%s,\"input\":\"%s\",\"output\":\"%s\"}"
        .formatted(new StringNode(text), input, output);
  }

  HttpResponse<String> get(String path) {
    return send(HttpRequest.newBuilder(uri.resolve(path))).join();
  }

  HttpResponse<String> parse(String body) {
    return post("v1/parse", "application/json", HttpRequest.BodyPublishers.ofString(body)).join();
  }

  CompletableFuture<HttpResponse<String>> post(
      String path, String type, HttpRequest.BodyPublisher body) {
    return send(HttpRequest.newBuilder(uri.resolve(path)).header("Content-Type", type).POST(body));
  }

  private static CompletableFuture<HttpResponse<String>> send(HttpRequest.Builder request) {
    return CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8));
  }

  double metric(String name) {
    String line =
        get("metrics")
            .body()
            .lines()
            .filter(l -> l.startsWith(name + " "))
            .findFirst()
            .orElseThrow();
    return Double.parseDouble(line.substring(name.length()));
  }

  void awaitInHand(int requests) throws InterruptedException {
    while (metric("jamo_requests_in_hand") != requests) {
      Thread.sleep(10);
    }
  }

  /** Sends all of a request but its last byte, which {@link #finish} sends. */
  Socket begin(String text) throws IOException {
    String body = json(text, "text", "conllu");
    String head =
        "POST /v1/parse HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: %d\r\n\r\n"
            .formatted(body.getBytes(UTF_8).length);
    Socket socket = new Socket(uri.getHost(), uri.getPort());
    socket.getOutputStream().write((head + body.substring(0, body.length() - 1)).getBytes(UTF_8));
    return socket;
  }

  static String finish(Socket socket) throws IOException {
    socket.getOutputStream().write('}');
    return new String(socket.getInputStream().readAllBytes(), UTF_8);
  }
}
