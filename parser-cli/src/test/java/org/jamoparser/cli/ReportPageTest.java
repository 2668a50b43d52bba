package org.jamoparser.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jamoparser.train.report.RunReport;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A run's report, as a browser shows it. */
@Tag("browser")
@Timeout(120)
class ReportPageTest {
  @AutoClose private static Browser browser;

  @BeforeAll
  static void open(@TempDir Path run) throws IOException {
    browser = Browser.start(run);
    Files.writeString(
        run.resolve("metrics.jsonl"),
        """
        {"epoch":1,"loss":3,"tokens":900000,"seconds":2,"dev_uas":70,"dev_las":60,\
        "dev_upos":90,"dev_xpos":80,"dev_lemmas":85,"dev_morphemes":88,\
        "dev_las_ud":61,"dev_upos_ud":91,"dev_las_klue":62}
        """);
    Files.writeString(
        run.resolve("errors.json"),
        """
        {"epoch":1,"labels":[
          {"label":"nsubj:pass","gold":6000,"wrong_head":500,"wrong_label":1000,"confused_with":"dislocated"}]}
        """);
    Files.writeString(run.resolve("config.yaml"), "train: " + "folder/".repeat(40));
    RunReport.write(run);
    browser.driver().get(run.resolve("report.html").toUri().toString());
    browser.all("summary").forEach(summary -> summary.click());
  }

  @Test
  void eachScoreUnitColumnAndLineIsExplained() {
    browser.setWidth(1280);
    assertThat(browser.texts("dl div"))
        .hasSize(9)
        .allMatch(score -> score.matches("[\\w ]+\n[0-9.]+%\n.{20,}"));
    assertThat(browser.texts("figcaption"))
        .hasSize(3)
        .allMatch(caption -> caption.matches("(?s).*\\((%|.* per token.*)\\).*best epoch"));
    assertThat(browser.one("body").getText()).contains("An epoch is", "the dashed line");
    assertThat(browser.texts("th"))
        .hasSize(20)
        .filteredOn(name -> !name.equals("Epoch"))
        .isSubsetOf(browser.texts("dt, .key b"));
  }

  @ParameterizedTest
  @ValueSource(ints = {360, 700, 900, 1280})
  void everyColumnIsInViewUnderItsName(int width) {
    browser.setWidth(width);
    assertThat(browser.scrollsSideways("table, pre")).isFalse();
    assertThat(browser.overlaps("dl, table, figcaption")).isEmpty();
    Object unnamed =
        browser.run(
            """
            return [...document.querySelectorAll('td')].filter(cell => {
              const heading = cell.closest('table').rows[0].cells[cell.cellIndex];
              return !heading.checkVisibility() && !getComputedStyle(cell, '::before').content.includes(heading.textContent.trim());
            }).length;
            """);
    assertThat(unnamed).isEqualTo(0L);
  }

  /** The ratio and its bound are those of WCAG 2, level AA. */
  @ParameterizedTest
  @ValueSource(strings = {"light", "dark"})
  void legendsHaveContrastAndDistinctColours(String theme) {
    var feature = Map.of("name", "prefers-color-scheme", "value", theme);
    browser
        .driver()
        .executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", List.of(feature)));
    Object least =
        browser.run(
            """
            const luminance = colour => colour.match(/\\d+/g).map(c => c / 255)
                .map(c => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
                .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
            const ground = luminance(getComputedStyle(document.body).backgroundColor);
            return Math.min(...[...document.querySelectorAll('figcaption *, .key, .key *, th, p')]
                .map(e => luminance(getComputedStyle(e).color) / ground).map(r => Math.max(r, 1 / r)));
            """);
    assertThat((Double) least).isGreaterThanOrEqualTo(4.5);
    assertThat(browser.all("figure:last-child :is(b, i:not(.dashes))"))
        .map(mark -> mark.getCssValue("color"))
        .hasSize(5)
        .doesNotHaveDuplicates();
  }
}
