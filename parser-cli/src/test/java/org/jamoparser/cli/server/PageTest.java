package org.jamoparser.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jamoparser.cli.Programs;
import org.jamoparser.cli.Run;
import org.jamoparser.server.ParseServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Drives the page in headless Chromium, where that and its driver are on the PATH. */
@Timeout(120)
class PageTest {
  @TempDir static Path downloads;
  private static ParseServer server;
  private static ChromeDriver browser;

  @BeforeAll
  static void open() throws InterruptedException {
    Optional<Path> chromium = Programs.find("chromium");
    Optional<Path> driver = Programs.find("chromedriver");
    assumeTrue(
        chromium.isPresent() && driver.isPresent(), "Chromium or its driver is not on the PATH");
    server = TestServer.start(0, 8);
    ChromeOptions options = new ChromeOptions().setBinary(chromium.get().toFile());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // It does not start as root otherwise.
    }
    options.setExperimentalOption(
        "prefs", Map.of("download.default_directory", downloads.toString()));
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(driver.get().toFile()).build(),
            options);
    browser.get(server.uri().toString());
    await(() -> !all(".sentence").isEmpty());
  }

  @AfterAll
  static void close() {
    if (browser != null) {
      browser.quit();
    }
    if (server != null) {
      server.close();
    }
  }

  private static void await(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      Thread.sleep(20);
    }
  }

  private static WebElement one(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static List<WebElement> all(String selector) {
    return browser.findElements(By.cssSelector(selector));
  }

  private static void type(String text) throws InterruptedException {
    one("#text").clear();
    one("#text").sendKeys(text);
    submit();
  }

  private static void paste(String text) throws InterruptedException {
    browser.executeScript("document.getElementById('text').value = arguments[0]", text);
    submit();
  }

  private static void submit() throws InterruptedException {
    browser.executeScript("document.getElementById('status').textContent = ''");
    one("#parse").click();
    await(() -> !one("#status").getText().isEmpty());
  }

  @Test
  void aSentenceShowsArcsExplainedTagsAndJamo() throws InterruptedException {
    type("동생이 책을 읽었다.");
    assertThat(all(".tree .arc > text"))
        .extracting(label -> label.getText().replace("?", ""))
        .containsExactly("nsubj", "obj", "root", "punct");
    assertThat(one(".words").getText())
        .contains("JKO", "목적격 조사 · object particle", "읽다")
        .doesNotContain("ㅇㅣㄺ");
    one("#jamo").click();
    assertThat(one(".words").getText()).contains("읽 ㅇㅣㄺ");
    all(".words li").get(1).click();
    assertThat(one(".tree .chosen .form").getText()).isEqualTo("책을");
    assertThat(
            browser.executeScript(
                "return performance.getEntriesByType('resource').every(r => r.name.startsWith(location.origin))"))
        .isEqualTo(true);
  }

  @Test
  void markupStaysText() throws InterruptedException {
    String markup =
        "<img src=x onerror=window.ran=1> </text><script>window.ran=1</script> &amp; 를 썼다";
    type(markup);
    assertThat(String.join(" ", all("h2").stream().map(WebElement::getText).toList()))
        .isEqualTo(markup);
    assertThat(String.join("", all(".tree .form").stream().map(WebElement::getText).toList()))
        .isEqualTo(markup.replace(" ", ""));
    assertThat(all("#results img, #results script")).isEmpty();
    assertThat(browser.executeScript("return window.ran")).isNull();
  }

  @Test
  void downloadsAreWhatTheCommandWrites() throws InterruptedException {
    String text = "비가 온다. 바람도 분다.";
    paste(text);
    for (String format : List.of("svg", "conllu")) {
      one("#save-" + format).click();
      Path file = downloads.resolve("jamo." + format);
      await(() -> Files.exists(file) && file.toFile().length() > 0);
      assertThat(file)
          .content(UTF_8)
          .isEqualTo(Run.withInput(text, "parse", "--output", format).out());
    }
  }

  @Test
  void onAPhoneOnlyTheTreeOfALongSentenceScrollsSideways() throws InterruptedException {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", false));
    paste("형이 사 온 사과와 ".repeat(15) + "배를 먹었다.");
    assertThat(all(".words li")).hasSizeGreaterThan(60);
    assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
        .isLessThanOrEqualTo(360);
    assertThat(one(".tree svg").getSize().getWidth()).isGreaterThan(2000);
  }

  @Test
  void aRefusalIsShownInPlaceOfOldResults() throws InterruptedException {
    paste("말".repeat(TestServer.MAX_BODY / 2));
    assertThat(one("#status.error").getText()).contains("at most 100000 bytes");
    assertThat(all(".sentence")).isEmpty();
  }
}
