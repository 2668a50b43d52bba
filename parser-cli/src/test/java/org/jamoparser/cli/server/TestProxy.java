package org.jamoparser.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;

/** Stands before a server on the loopback address, so that a test can change what comes back. */
final class TestProxy implements AutoCloseable {
  record Answer(int status, String type, String body) {
    /** Leaves the request waiting. */
    static final Answer NEVER = new Answer(0, "", "");

    Answer with(String other) {
      return new Answer(status, type, other);
    }
  }

  /** What a proxy could log of each request: its address and its referrer. */
  final List<String> log = new CopyOnWriteArrayList<>();

  /** Answers a path and a body. */
  volatile BiFunction<String, String, Answer> handler = this::forward;

  private final TestServer server;
  private final HttpServer listener;

  TestProxy(URI server) throws IOException {
    this.server = new TestServer(server);
    listener = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    listener.createContext("/", this::handle);
    listener.start();
  }

  String address() {
    return "http://127.0.0.1:" + listener.getAddress().getPort() + "/";
  }

  Answer forward(String path, String body) {
    HttpResponse<String> response = body.isEmpty() ? server.get(path) : server.parse(body);
    String type = response.headers().firstValue("Content-Type").orElseThrow();
    return new Answer(response.statusCode(), type, response.body());
  }

  private void handle(HttpExchange exchange) throws IOException {
    log.add(exchange.getRequestURI() + " " + exchange.getRequestHeaders().getFirst("Referer"));
    String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    Answer answer = handler.apply(exchange.getRequestURI().getPath(), body);
    if (!answer.equals(Answer.NEVER)) {
      try (exchange) {
        exchange.getResponseHeaders().set("Content-Type", answer.type());
        exchange.sendResponseHeaders(answer.status(), 0);
        exchange.getResponseBody().write(answer.body().getBytes(UTF_8));
      }
    }
  }

  @Override
  public void close() {
    listener.stop(0);
  }
}
