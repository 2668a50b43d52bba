package org.jamoparser.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jetty.http.HttpStatus;

/** A file of the page, or the API's description. */
record StaticFile(String contentType, String content) {
  private static final String SCRIPT = "text/javascript; charset=utf-8";

  /** The page can load nothing from elsewhere, and can run no script that is written into it. */
  private static final String POLICY = "default-src 'self'; img-src data:; base-uri 'none'";

  /** Every file, by its path on the server. */
  static Map<String, StaticFile> all() {
    return Map.of(
        "/", load("index.html", "text/html; charset=utf-8"),
        "/page.css", load("page.css", "text/css; charset=utf-8"),
        "/page.js", load("page.js", SCRIPT),
        "/glossary.js", load("glossary.js", SCRIPT),
        "/openapi.json", load("openapi.json", Exchange.JSON));
  }

  private static StaticFile load(String resource, String contentType) {
    try (InputStream in = Objects.requireNonNull(StaticFile.class.getResourceAsStream(resource))) {
      return new StaticFile(contentType, new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void send(Exchange exchange) {
    exchange.response().getHeaders().put("Content-Security-Policy", POLICY);
    exchange.send(HttpStatus.OK_200, contentType, content);
  }
}
