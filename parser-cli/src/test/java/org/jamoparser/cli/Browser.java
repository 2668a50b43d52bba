package org.jamoparser.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Headless Chromium. A test that starts it is skipped unless it and its driver are on the PATH. */
public record Browser(ChromeDriver driver) implements AutoCloseable {
  public static Browser start(Path downloads) {
    Optional<Path> chromium = Programs.find("chromium");
    Optional<Path> driver = Programs.find("chromedriver");
    assumeTrue(
        chromium.isPresent() && driver.isPresent(), "Chromium or its driver is not on the PATH");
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
    return new Browser(
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(driver.get().toFile()).build(),
            options));
  }

  /** Waits for as long as the test's own time-out allows. */
  public static void await(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      Thread.sleep(20);
    }
  }

  public void setWidth(int pixels) {
    setSize(pixels, 740);
  }

  public void setSize(int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  public WebElement one(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  public List<WebElement> all(String selector) {
    return driver.findElements(By.cssSelector(selector));
  }

  /** Returns what a reader sees of each match, which is nothing if it is hidden. */
  public List<String> texts(String selector) {
    return all(selector).stream().map(WebElement::getText).toList();
  }

  public Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  /** Whether the page, or any match, has content beyond its sides. */
  public boolean scrollsSideways(String selector) {
    return (Boolean)
        run(
            "return [...document.querySelectorAll(arguments[0])].some(e => e.scrollWidth > e.clientWidth)",
            "html, " + selector);
  }

  /** Returns the pieces of text under the matches that are printed over one another. */
  public List<?> overlaps(String selector) {
    return (List<?>)
        run(
            """
            const lines = [];
            for (const root of document.querySelectorAll(arguments[0])) {
              const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
              while (texts.nextNode()) {
                const range = new Range();
                range.selectNode(texts.currentNode);
                for (const box of range.getClientRects()) lines.push([texts.currentNode.data, box]);
              }
            }
            // A line's box is a little taller than its letters.
            const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
                && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
            return lines.flatMap(([text, a], i) =>
                lines.slice(0, i).filter(([, b]) => meet(a, b)).map(([other]) => `${other} | ${text}`));
            """,
            selector);
  }

  @Override
  public void close() {
    driver.quit();
  }
}
