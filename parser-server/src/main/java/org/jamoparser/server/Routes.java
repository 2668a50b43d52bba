package org.jamoparser.server;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.pathmap.PathSpec;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.PathMappingsHandler;
import org.eclipse.jetty.server.handler.ResourceHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.resource.ResourceFactory;
import org.jamoparser.Parser;

/** Sends each path to its endpoint, or else to the files of the page. */
final class Routes extends Handler.Sequence {
  private interface Action {
    void answer(Exchange exchange) throws IOException;
  }

  private static final List<String> GET = List.of("GET", "HEAD");
  private static final List<String> GET_OR_POST = List.of("GET", "POST");

  /** The page can load nothing from elsewhere, and can run no script that is written into it. */
  private static final String POLICY = "default-src 'self'; img-src data:; base-uri 'none'";

  private final PathMappingsHandler endpoints = new PathMappingsHandler();
  private final AdmissionControl admission;
  private final Batcher batcher;
  private final Metrics metrics;
  private volatile boolean ready;

  Routes(Parser parser, AdmissionControl admission, Batcher batcher, Metrics metrics) {
    this.admission = admission;
    this.batcher = batcher;
    this.metrics = metrics;
    Map<String, String> provenance = parser.provenance();
    String model = provenance.getOrDefault("name", "jamo");
    List<String> schemes =
        Stream.concat(Stream.of(parser.scheme()), parser.schemes().stream()).distinct().toList();
    JsonApi api = new JsonApi(model, schemes);
    UdpipeApi udpipe = new UdpipeApi(model, provenance.getOrDefault("licence", ""), schemes);
    parsing("/v1/parse", List.of("POST"), (request, body) -> api.decode(body));
    parsing(
        "/process", GET_OR_POST, (request, body) -> udpipe.decode(FormDecoder.read(request, body)));
    route("/models", GET_OR_POST, exchange -> exchange.send(Exchange.JSON, udpipe.models()));
    route("/metrics", GET, exchange -> exchange.send(Metrics.CONTENT_TYPE, metrics.scrape()));
    route("/health", GET, this::health);
    ResourceHandler page = new ResourceHandler();
    page.setBaseResource(ResourceFactory.of(page).newResource(Routes.class.getResource("page/")));
    page.setWelcomeFiles("index.html");
    page.setCacheControl("no-store"); // Every release's jar gives its files the same date.
    setHandlers(endpoints, page);
  }

  void becomeReady() {
    metrics.reset();
    ready = true;
  }

  @Override
  public boolean handle(Request request, Response response, Callback done) throws Exception {
    response.getHeaders().put("X-Content-Type-Options", "nosniff");
    response.getHeaders().put("Content-Security-Policy", POLICY);
    if (!super.handle(request, response, done)) {
      new Exchange(request, response, done)
          .refuse(HttpStatus.NOT_FOUND_404, "no such path; /openapi.json lists them");
    }
    return true;
  }

  /** Words Jetty's own errors, such as for a request during shutdown, like all others. */
  static boolean handleError(Request request, Response response, Callback done) {
    int status = response.getStatus();
    boolean stopping = status == HttpStatus.SERVICE_UNAVAILABLE_503;
    response.getHeaders().put("X-Content-Type-Options", "nosniff");
    new Exchange(request, response, done)
        .refuse(status, stopping ? "shutting down" : HttpStatus.getMessage(status));
    return true;
  }

  private void health(Exchange exchange) {
    if (ready) {
      exchange.send(Exchange.JSON, Json.object("status", "ready") + "\n");
    } else {
      exchange.refuse(HttpStatus.SERVICE_UNAVAILABLE_503, "warming up");
    }
  }

  private void route(String path, List<String> methods, Action action) {
    endpoints.addMapping(
        PathSpec.from(path),
        new Handler.Abstract.NonBlocking() {
          @Override
          public boolean handle(Request request, Response response, Callback done)
              throws IOException {
            Exchange exchange = new Exchange(request, response, done);
            if (methods.contains(request.getMethod())) {
              action.answer(exchange);
            } else {
              response.getHeaders().put(HttpHeader.ALLOW, String.join(", ", methods));
              exchange.refuse(
                  HttpStatus.METHOD_NOT_ALLOWED_405,
                  "expected " + String.join(" or ", methods) + ", found " + request.getMethod());
            }
            return true;
          }
        });
  }

  private void parsing(
      String path,
      List<String> methods,
      BiFunction<Request, SegmentedBuffer, ParseRequest> protocol) {
    Action action =
        exchange -> {
          Request request = exchange.request();
          long began = request.getBeginNanoTime();
          Request.addCompletionListener(
              request, failure -> metrics.answered(path, exchange.response().getStatus(), began));
          new BodyReader(
                  exchange,
                  admission,
                  (body, permit) -> batcher.submit(new ParseTask(exchange, permit, body, protocol)))
              .start();
        };
    route(path, methods, action);
  }
}
