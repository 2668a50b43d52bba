package org.jamoparser.cli.server;

import static org.jamoparser.cli.Browser.await;

import java.nio.file.Path;
import org.jamoparser.cli.Browser;
import org.jamoparser.server.ParseServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A server and a browser for the tests of the page, which assume nothing of the model's trees. */
@Tag("browser")
@Timeout(120)
abstract class PageFixture {
  @TempDir static Path downloads;
  @AutoClose static Browser browser;
  @AutoClose static ParseServer server;

  @BeforeAll
  static void start() {
    browser = Browser.start(downloads);
    server = TestServer.start(0, 8);
  }

  @BeforeEach
  void openOnADesktop() throws InterruptedException {
    browser.setWidth(1280);
    open(server.uri().toString());
  }

  static void open(String address) throws InterruptedException {
    browser.driver().get("about:blank");
    browser.driver().get(address);
    settle();
  }

  /** Waits until the page has made its request, and has the answer or has given up. */
  static void settle() throws InterruptedException {
    await(() -> !browser.all("#status:not(.busy, :empty)").isEmpty());
  }

  static void paste(String text) {
    browser.run(
        "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))",
        browser.one("#text"),
        text);
  }

  static void parse(String text) throws InterruptedException {
    paste(text);
    click("#parse");
  }

  static void click(String selector) throws InterruptedException {
    browser.one(selector).click();
    settle();
  }

  static String typed() {
    return browser.one("#text").getDomProperty("value");
  }

  static String status() {
    return browser.one("#status").getText();
  }

  /** The words of the trees, with no spaces. */
  static String drawn() {
    return String.join("", browser.texts("svg .form"));
  }
}
