package org.jamoparser.cli.server;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jamoparser.internal.pipeline.Pipeline;

/** Sends each path to what answers it. */
final class Routes extends Handler.Abstract.NonBlocking {
  private interface Action {
    void answer(Exchange exchange) throws IOException;
  }

  private record Route(List<String> methods, boolean plainErrors, Action action) {}

  private static final List<String> GET = List.of("GET", "HEAD");
  private static final List<String> POST = List.of("POST");
  private static final List<String> GET_OR_POST = List.of("GET", "POST");

  private final Map<String, Route> routes = new HashMap<>();
  private final Admission admission;
  private final Batcher batcher;
  private final Metrics metrics;
  private volatile boolean ready;

  Routes(Pipeline pipeline, Admission admission, Batcher batcher, Metrics metrics) {
    this.admission = admission;
    this.batcher = batcher;
    this.metrics = metrics;
    String model = pipeline.provenance().getOrDefault("name", "jamo");
    JsonApi api = new JsonApi(pipeline.segmenter(), model);
    Udpipe udpipe = new Udpipe(pipeline, model);
    parsing("/v1/parse", POST, false, (request, body) -> api.order(body));
    parsing(
        "/process", GET_OR_POST, true, (request, body) -> udpipe.order(Forms.read(request, body)));
    routes.put(
        "/models",
        new Route(
            GET_OR_POST,
            true,
            exchange -> exchange.send(HttpStatus.OK_200, Exchange.JSON, udpipe.models())));
    routes.put("/health", new Route(GET, false, this::health));
    routes.put(
        "/metrics",
        new Route(
            GET,
            false,
            exchange -> exchange.send(HttpStatus.OK_200, Metrics.CONTENT_TYPE, metrics.scrape())));
    StaticFile.all().forEach((path, file) -> routes.put(path, new Route(GET, false, file::send)));
  }

  void becomeReady() {
    metrics.reset();
    ready = true;
  }

  @Override
  public boolean handle(Request request, Response response, Callback done) throws IOException {
    Route route = routes.get(request.getHttpURI().getCanonicalPath());
    Exchange exchange = exchange(request, response, done);
    if (route == null) {
      exchange.refuse(HttpStatus.NOT_FOUND_404, "no such path; /openapi.json lists them");
    } else if (!route.methods().contains(request.getMethod())) {
      response.getHeaders().put(HttpHeader.ALLOW, String.join(", ", route.methods()));
      exchange.refuse(
          HttpStatus.METHOD_NOT_ALLOWED_405,
          "expected " + String.join(" or ", route.methods()) + ", found " + request.getMethod());
    } else {
      route.action().answer(exchange);
    }
    return true;
  }

  /**
   * Words the errors that Jetty itself finds, such as a request during shutdown, like all others.
   */
  boolean handleError(Request request, Response response, Callback done) {
    int status = response.getStatus();
    String cause =
        status == HttpStatus.SERVICE_UNAVAILABLE_503
            ? "shutting down"
            : HttpStatus.getMessage(status);
    exchange(request, response, done).refuse(status, cause);
    return true;
  }

  private Exchange exchange(Request request, Response response, Callback done) {
    Route route = routes.get(request.getHttpURI().getCanonicalPath());
    response.getHeaders().put("X-Content-Type-Options", "nosniff");
    return new Exchange(request, response, done, route == null || route.plainErrors());
  }

  private void health(Exchange exchange) {
    if (ready) {
      exchange.send(HttpStatus.OK_200, Exchange.JSON, "{\"status\":\"ready\"}\n");
    } else {
      exchange.refuse(HttpStatus.SERVICE_UNAVAILABLE_503, "warming up");
    }
  }

  private void parsing(
      String path,
      List<String> methods,
      boolean plainErrors,
      BiFunction<Request, SegmentedBuffer, Order> protocol) {
    Action action =
        exchange -> {
          Request request = exchange.request();
          long began = request.getBeginNanoTime();
          Request.addCompletionListener(
              request,
              failure ->
                  metrics.answered(
                      path, exchange.response().getStatus(), System.nanoTime() - began));
          new Upload(
                  exchange,
                  admission,
                  (body, permit) -> {
                    Supplier<Order> decoder =
                        () -> {
                          Order order = protocol.apply(request, body);
                          body.clear(); // The order has its own copy of the text.
                          return order;
                        };
                    batcher.submit(new Job(exchange, permit, decoder));
                  })
              .start();
        };
    routes.put(path, new Route(methods, plainErrors, action));
  }
}
