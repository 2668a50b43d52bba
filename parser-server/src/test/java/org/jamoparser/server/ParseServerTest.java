package org.jamoparser.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jamoparser.Parser;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The server inside a program. The command's tests compare its answers with the command's. */
@Timeout(60)
class ParseServerTest {
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
  private static ParseServer running;

  @BeforeAll
  static void start() throws InterruptedException {
    var settings = new ParseServer.Settings("127.0.0.1", 0, 2, 4 << 20, 256);
    ParseServer server = ParseServer.start(Parser.load(), settings);
    server.warmUp(Duration.ZERO);
    running = server;
  }

  @AfterAll
  static void stop() {
    running.close();
  }

  private static HttpResponse<String> get(String path) throws Exception {
    URI address = running.uri().resolve(path);
    return CLIENT.send(
        HttpRequest.newBuilder(address).build(), HttpResponse.BodyHandlers.ofString());
  }

  @Test
  void theManualsExampleMakesAReadyServer() throws Exception {
    assertThat(get("health").body()).isEqualTo("{\"status\":\"ready\"}\n");
    Path checkout = Path.of(System.getProperty("jamo.checkout"));
    String manual = Files.readString(checkout.resolve("docs/server.md"));
    assertThat(Path.of("src/test/java/org/jamoparser/server/ParseServerTest.java"))
        .content(UTF_8)
        .contains(manual.split("```java\n", -1)[1].split("```", -1)[0].indent(4));
  }

  @ParameterizedTest
  @CsvSource({
    "'', text/html;charset=utf-8, <title>jamo",
    "page.js, text/javascript; charset=utf-8, glossary.js",
    "page.css, text/css; charset=utf-8, body",
    "openapi.json, application/json, /v1/parse"
  })
  void thePagesFilesAreServedUnderItsPolicy(String path, String type, String content)
      throws Exception {
    HttpResponse<String> answer = get(path);
    assertThat(answer.body()).contains(content);
    assertThat(answer.headers().firstValue("Content-Type").orElseThrow()).isEqualTo(type);
    assertThat(answer.headers().firstValue("Content-Security-Policy").orElseThrow())
        .contains("default-src 'self'");
  }

  @Test
  void noOtherResourceIsServed() throws Exception {
    for (String path : List.of("Routes.class", "page/page.js", "health/more")) {
      assertThat(get(path).statusCode()).as(path).isEqualTo(404);
    }
  }

  @Test
  void generatedJsonHoldsNothingThatEndsALine() {
    assertThat(Json.object("a", "가😀\"\n\r" + (char) 0x85 + (char) 0x2028))
        .isEqualTo("{\"a\":\"가😀\\\"\\n\\u000d\\u0085\\u2028\"}");
  }
}
