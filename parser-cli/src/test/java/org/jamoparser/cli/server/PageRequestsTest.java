package org.jamoparser.cli.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.jamoparser.cli.server.TestProxy.Answer;
import org.jamoparser.server.ParseServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the page makes of a server that fails, or that offers more or less. */
class PageRequestsTest extends PageFixture {
  @AutoClose private TestProxy proxy;

  @BeforeEach
  void parseThroughAProxy() throws IOException, InterruptedException {
    proxy = new TestProxy(server.uri());
    open(proxy.address());
    parse("비가 온다");
  }

  private static void assertFailedAndKeptTheTree(String... message) {
    assertThat(browser.one("#status.error").getText()).contains(message);
    assertThat(drawn()).isEqualTo("비가온다");
    assertThat(browser.one("#stale").isDisplayed()).isTrue();
  }

  private static void assertNoError() {
    assertThat(status()).startsWith("1 sentence, ");
    assertThat(browser.all("#status.error")).isEmpty();
  }

  @Test
  void aStoppedServerIsNamedUntilItIsBack() throws InterruptedException {
    int port;
    try (ParseServer first = TestServer.start(0, 8)) {
      port = first.uri().getPort();
      open(first.uri().toString());
      parse("비가 온다");
    }
    parse("눈이 온다");
    assertFailedAndKeptTheTree("cannot be reached", "“jamo serve” is running");
    try (ParseServer second = TestServer.start(port, 8)) {
      assertThat(browser.driver().getCurrentUrl()).startsWith(second.uri().toString());
      click("#parse");
      assertNoError();
      assertThat(drawn()).isEqualTo("눈이온다");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          502 | text/html        | <h1>Bad Gateway</h1>   | (HTTP 502), perhaps a proxy
          200 | text/html        | <h1>Sign in</h1>       | (HTTP 200), perhaps a proxy
          503 | application/json | {"error": "too many"}  | busy
          500 | application/json | {"error": "a cause"}   | a cause
          """)
  void aFailureIsExplainedAndEndsWithTheNextSuccess(
      int status, String type, String body, String message) throws InterruptedException {
    proxy.handler = (path, request) -> new Answer(status, type, body);
    parse("눈이 온다");
    assertFailedAndKeptTheTree(message);
    click("#save-conllu");
    assertFailedAndKeptTheTree(message);
    proxy.handler = proxy::forward;
    click("#save-conllu");
    assertNoError();
  }

  @Test
  void aSilentServerGetsABusySignAndThenATimeOut() throws InterruptedException {
    proxy.handler = (path, request) -> Answer.NEVER;
    // The test holds the clock.
    browser.run("window.clock = new AbortController(); AbortSignal.timeout = () => clock.signal");
    paste("눈이 온다");
    browser.one("#parse").click();
    assertThat(browser.one("#status.busy").getText()).isEqualTo("Parsing…");
    assertThat(browser.one("#results").getDomAttribute("aria-busy")).isEqualTo("true");
    browser.run("clock.abort()");
    settle();
    assertFailedAndKeptTheTree("did not answer in 20 seconds", "try again");
  }

  @Test
  void aNewRequestReplacesOneThatWaits() throws InterruptedException {
    proxy.handler = (path, body) -> body.contains("눈") ? Answer.NEVER : proxy.forward(path, body);
    paste("눈이 온다");
    browser.one("#parse").click();
    parse("해가 뜬다");
    assertNoError();
    assertThat(drawn()).isEqualTo("해가뜬다");
  }

  /** The first is more than a picture holds, the second more than the server takes. */
  @ParameterizedTest
  @ValueSource(ints = {23_000, 70_000})
  void tooMuchTextIsRefusedInThePagesTermsAndSurvivesAReload(int length)
      throws InterruptedException {
    open(server.uri().toString());
    parse("비가 온다");
    String text = "비가 많이 온다. ".repeat(length / 10);
    parse(text);
    assertFailedAndKeptTheTree("too long for the page", "in parts", "jamo parse");
    browser.driver().navigate().refresh();
    settle();
    assertThat(typed()).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " \n "})
  void noTextGetsAHint(String text) throws InterruptedException {
    parse(text);
    assertFailedAndKeptTheTree("Type or paste some Korean text");
  }

  @Test
  void whatTheServerDoesNotOfferIsNeitherShownNorAskedFor() throws InterruptedException {
    proxy.handler =
        (path, body) -> {
          Answer answer = proxy.forward(path, body.replace("\"scheme\"", "\"unknown\""));
          return answer.with(answer.body().replaceAll("\"(schemes|spaced)\":", "\"other\":"));
        };
    open(proxy.address() + "#scheme=klue&spaced=on");
    assertNoError();
    assertThat(browser.all("#scheme, #spaced")).hasSize(2).noneMatch(e -> e.isDisplayed());
  }

  @Test
  void aSchemeCanBeChosenAndIsKept() throws InterruptedException {
    open(server.uri() + "#scheme=none");
    parse("동생이 학교에 갔다.");
    assertThat(browser.texts("#scheme option"))
        .containsExactly("UD guidelines", "UD Korean GSD", "KLUE");
    assertThat(browser.one("#scheme").getDomProperty("value")).isEqualTo("ud");
    assertThat(browser.texts(".spelling small")).element(1).asString().endsWith("noun");
    click("#scheme [value=gsd]");
    assertThat(browser.texts(".spelling small")).element(1).asString().endsWith("adverb");
    click("#scheme [value=klue]");
    assertThat(browser.one(".relation").getText()).contains("noun phrase as subject");
    open(browser.driver().getCurrentUrl());
    assertThat(browser.one("#scheme").getDomProperty("value")).isEqualTo("klue");
    assertThat(browser.texts("svg .form")).containsExactly("동생이", "학교에", "갔다.");
    assertThat(browser.texts(".relation > b")).containsExactly("NP_SBJ", "NP_AJT", "VP");
  }

  @Test
  void theSpacedTextMarksWhatWasPutIn() throws InterruptedException {
    proxy.handler =
        (path, body) -> {
          Answer answer = proxy.forward(path, body);
          return answer.with(
              answer
                  .body()
                  .replace("\"spaced\":", "\"other\":")
                  .replace("\"tokens\":", "\"spaced\":\"오늘 비가 온다\",\"tokens\":"));
        };
    parse("오늘 비가온다");
    assertThat(browser.one(".spaced").isDisplayed()).isFalse();
    click("#spaced");
    assertThat(browser.one(".spaced").getText()).isEqualTo("오늘 비가 온다");
    assertThat(browser.one(".spaced").getDomProperty("innerHTML")).isEqualTo("오늘 비가<ins> </ins>온다");
    parse("오늘 비가 온다");
    assertThat(browser.one(".spaced").getText()).isEqualTo("No space is missing.");
  }
}
