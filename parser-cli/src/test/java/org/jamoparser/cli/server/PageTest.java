package org.jamoparser.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.jamoparser.cli.Browser.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jamoparser.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** What the page shows and keeps. */
class PageTest extends PageFixture {
  private static final String OWN = "비가 온다 & 100% #춥다+";

  private static void assertDownloadIsOf(String text, String format) throws Exception {
    Path file = downloads.resolve("jamo." + format);
    click("#save-" + format);
    await(() -> Files.exists(file) && file.toFile().length() > 0);
    assertThat(file)
        .content(UTF_8)
        .isEqualTo(Run.withInput(text, "parse", "--output", format).out());
    Files.delete(file);
  }

  private static void assertShowsOwnText() throws InterruptedException {
    settle();
    assertThat(typed()).isEqualTo(OWN);
    assertThat(drawn()).isEqualTo(OWN.replace(" ", ""));
  }

  @Test
  void aSentenceShowsItsArcsExplainedTagsAndJamo() throws Exception {
    String text = "동생이 책을 읽었다.";
    browser.one("#text").clear();
    browser.one("#text").sendKeys(text);
    click("#parse");
    JsonNode parsed =
        new ObjectMapper().readTree(Run.withInput(text, "parse", "--output", "jsonl").out());
    assertThat(browser.texts("svg .arc > text"))
        .map(label -> label.replace("?", ""))
        .isEqualTo(parsed.findValuesAsString("label"));
    assertThat(browser.one(".words").getText())
        .contains("JKO", "목적격 조사 · object particle", "읽다")
        .doesNotContain("ㅇㅣㄺ");
    click("#jamo");
    assertThat(browser.one(".words").getText()).contains("읽 ㅇㅣㄺ");
    assertThat(
            browser.run(
                "return performance.getEntriesByType('resource').every(r => r.name.startsWith(location.origin))"))
        .isEqualTo(true);
  }

  @Test
  void aLearnerIsToldWhatARowMeans() throws InterruptedException {
    parse("나는 학교에 갔다.");
    assertThat(browser.texts(".morpheme")).anyMatch(chip -> chip.matches("(?s)았 EP.*past tense"));
    assertThat(browser.texts(".relation")).allMatch(row -> row.endsWith("% sure of the head"));
    for (String family : List.of(".nominal", ".predicate", ".grammar")) {
      assertThat(browser.one("#key " + family).getCssValue("background-color"))
          .isEqualTo(browser.one(".morpheme" + family).getCssValue("background-color"));
    }
    click("#key summary");
    assertThat(browser.one("#key").getText())
        .contains("verb or adjective", "The percentage is", "dashed");
  }

  @ParameterizedTest
  @CsvSource({
    "'acl advcl aux case compound cop nummod obl obl:arg', oblique",
    "'acl:relcl det:poss flat nmod:poss nsubj:pass', passive subject",
    "'NP VP AP VNP DP IP X L R', closing quote",
    "'NP_SBJ VP_OBJ AP_MOD X_AJT VNP_CMP NP_CNJ', 체언구 접속어 · noun phrase as conjunct"
  })
  void everySchemesLabelsAreExplained(String labels, String lastGloss) {
    List<?> glosses =
        (List<?>)
            browser.run(
                "return import('./glossary.js').then(g => arguments[0].split(' ').map(g.relationGloss))",
                labels);
    assertThat(glosses).allMatch(gloss -> gloss.toString().matches("[가-힣].* · [a-z].*"));
    assertThat(glosses).last().asString().contains(lastGloss);
  }

  @Test
  void markupStaysTextEvenFromALink() throws InterruptedException {
    String markup =
        "<img src=x onerror=window.ran=1> </text><script>window.ran=1</script> &amp; 를 썼다";
    parse(markup);
    open(browser.driver().getCurrentUrl());
    assertThat(String.join(" ", browser.texts("h2"))).isEqualTo(markup);
    assertThat(drawn()).isEqualTo(markup.replace(" ", ""));
    assertThat(browser.all("#results img, #results script")).isEmpty();
    assertThat(browser.run("return window.ran")).isNull();
  }

  @Test
  void downloadsAreWhatTheCommandWritesForTheResultsShown() throws Exception {
    String text = "비가 온다. 바람도 분다.";
    parse(text);
    assertThat(browser.one("#stale").isDisplayed()).isFalse();
    paste("아직 분석하지 않은 글");
    assertThat(browser.one("#stale").isDisplayed()).isTrue();
    assertDownloadIsOf(text, "svg");
    assertDownloadIsOf(text, "conllu");
  }

  @Test
  void aReloadOrALinkKeepsTheTextAndSettingsOutOfTheLog() throws IOException, InterruptedException {
    try (TestProxy proxy = new TestProxy(server.uri())) {
      open(proxy.address());
      parse(OWN);
      click("#jamo");
      browser.driver().navigate().refresh();
      assertShowsOwnText();
      assertThat(browser.one("#jamo").isSelected()).isTrue();

      String link = browser.driver().getCurrentUrl();
      open(link);
      assertShowsOwnText();
      assertThat(browser.one("#jamo").isSelected()).isTrue();
      assertThat(browser.one("#fit").isSelected()).isFalse();

      open(proxy.address());
      browser.driver().get(link); // Only the fragment changes, so the page is not loaded again.
      await(() -> typed().equals(OWN));
      assertShowsOwnText();
      assertThat(proxy.log).isNotEmpty().noneMatch(line -> line.matches(".*[%#?].*"));
    }
  }

  @Test
  void goingBackFromTheApiLinkShowsOnesOwnTree() throws Exception {
    parse(OWN);
    browser.one("footer a").click();
    await(() -> browser.driver().getCurrentUrl().endsWith("openapi.json"));
    browser.driver().navigate().back();
    assertShowsOwnText();
    assertDownloadIsOf(OWN, "conllu");
  }

  @Test
  void aCutIsMarkedOnBothSides() throws InterruptedException {
    parse("비가 온다. 바람도 분다.");
    assertThat(browser.all(".notice")).isEmpty();
    parse("사과와 ".repeat(320));
    assertThat(browser.texts(".notice"))
        .satisfiesExactly(
            first -> assertThat(first).contains("is cut and goes on below"),
            second -> assertThat(second).contains("the rest of the sentence above"));
  }
}
