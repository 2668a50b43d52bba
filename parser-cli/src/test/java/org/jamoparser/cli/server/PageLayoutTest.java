package org.jamoparser.cli.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jamoparser.cli.Browser.await;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** Where things stand on the screen. */
class PageLayoutTest extends PageFixture {
  private static final String SIXTY_WORDS = "형이 사 온 사과와 ".repeat(15) + "배를 먹었다.";

  /** Whether the middle of an element is in the window, with nothing over it. */
  private static boolean isInView(String selector) {
    return (Boolean)
        browser.run(
            """
            const { x, y, width, height } = arguments[0].getBoundingClientRect();
            return arguments[0].contains(document.elementFromPoint(x + width / 2, y + height / 2));
            """,
            browser.one(selector));
  }

  private static void press(Keys key) {
    browser.driver().switchTo().activeElement().sendKeys(key);
  }

  private static void assertChosenInView(int index) {
    String drawing = browser.one(".upright").isDisplayed() ? ".upright" : "svg";
    assertThat(browser.all(".words li").get(index)).isEqualTo(browser.one("li.chosen"));
    assertThat(browser.all(drawing + " .word").get(index))
        .isEqualTo(browser.one(drawing + " .chosen"));
    assertThat(
            List.of(
                "li.chosen b",
                drawing + " .chosen .form",
                drawing + " .chosen :is(.arc text, .label)"))
        .allMatch(PageLayoutTest::isInView);
  }

  @ParameterizedTest
  @ValueSource(ints = {360, 390, 1280})
  void jamoRowsAreReadable(int width) throws InterruptedException {
    browser.setWidth(width);
    parse("국립중앙도서관에서부터 빌렸던 책들을 읽으셨겠습니다.");
    click("#jamo");
    assertThat(browser.one(".syllables").isDisplayed()).isTrue();
    assertThat(browser.overlaps(".words")).isEmpty();
    assertThat(browser.scrollsSideways(".words li")).isFalse();
  }

  @Test
  void onAPhoneOnlyTheTreeOfALongSentenceScrollsSideways() throws InterruptedException {
    browser.setWidth(360);
    parse(SIXTY_WORDS);
    assertThat(browser.scrollsSideways(".words li")).isFalse();
    assertThat(browser.scrollsSideways(".tree")).isTrue();
  }

  @ParameterizedTest
  @ValueSource(ints = {360, 1280})
  void aFittedTreeKeepsItsLettersFullSize(int width) throws InterruptedException {
    browser.setWidth(width);
    parse(SIXTY_WORDS);
    click("#fit");
    await(() -> browser.one(".upright").isDisplayed());
    assertThat(browser.scrollsSideways(".tree, .upright .form")).isFalse();
    assertThat(String.join("", browser.texts(".upright .form")))
        .isEqualTo(SIXTY_WORDS.replace(" ", ""));
    assertThat(browser.one(".upright .form").getCssValue("font-size")).isEqualTo("16px");
    assertThat(browser.overlaps(".upright")).isEmpty();
  }

  @Test
  void anUprightArcJoinsAWordToItsHead() throws InterruptedException {
    parse(SIXTY_WORDS);
    click("#fit");
    await(() -> browser.one(".upright").isDisplayed());
    Object ends =
        browser.run(
            """
            return [...document.querySelectorAll('.upright .word:not(.root)')].map(word => {
              const { top, bottom } = word.querySelector('.line').getBoundingClientRect();
              const at = y => [...word.parentNode.children].find(row => row.getBoundingClientRect().bottom > y);
              const [first, last] = [at(top), at(bottom)];
              return (first === word ? last : last === word ? first : null).firstChild.textContent;
            });
            """);
    Object heads =
        browser.run(
            "return [...document.querySelectorAll('.relation')].flatMap(r => /← (\\S+)/.exec(r.innerText)?.[1] ?? [])");
    assertThat((List<?>) ends).hasSizeGreaterThan(50).isEqualTo(heads);
  }

  @ParameterizedTest
  @CsvSource({"360, false", "1280, false", "360, true"})
  void aWordFarDownIsShownWithItsArcByMouseOrKeyboard(int width, boolean fit)
      throws InterruptedException {
    browser.setWidth(width);
    parse(SIXTY_WORDS);
    if (fit) {
      click("#fit");
    }
    List<WebElement> rows = browser.all(".words li");
    rows.get(45).click();
    assertChosenInView(45);
    press(Keys.ESCAPE);
    assertThat(browser.all(".chosen")).isEmpty();

    browser.one(".tree").sendKeys(Keys.TAB);
    press(Keys.END);
    assertChosenInView(rows.size() - 1);
    for (int i = 1; i <= 8; i++) {
      press(Keys.ARROW_UP);
    }
    assertChosenInView(rows.size() - 9);
  }

  @Test
  void anArcTooHighForTheWindowIsShownUpright() throws InterruptedException {
    browser.setSize(740, 200);
    parse(SIXTY_WORDS);
    int root = browser.all(".upright .word").indexOf(browser.one(".upright .root"));
    browser.all(".words li").get(root).sendKeys(Keys.ENTER);
    assertThat(browser.one(".upright").isDisplayed()).isTrue();
    assertChosenInView(root);
    press(Keys.ESCAPE);
    assertThat(browser.one(".tree svg").isDisplayed()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "❤️❤️❤️ ✨✨✨",
        "😀😀😀😀😀😀 ⭐⭐⭐⭐⭐⭐ ☀️☀️☀️☀️☀️ 좋아요",
        "WWWWWWWWWW MAMMOTH WOMAN GOODWOOD 광고",
        "mmmmmmmmmm wwwwwwwwww ЖЮЖЮЖЮЖЮ ㅋㅋㅋㅋㅋㅋ"
      })
  void wideLettersNeitherOverlapNorLeaveThePicture(String text) throws InterruptedException {
    parse(text);
    assertThat(drawn()).isEqualTo(text.replace(" ", ""));
    assertThat(browser.overlaps(".tree svg")).isEmpty();
    Object outside =
        browser.run(
            """
            return [...document.querySelectorAll('svg text')].filter(text => {
              const { x, width } = text.getBBox();
              return x < 0 || x + width > text.ownerSVGElement.viewBox.baseVal.width;
            }).map(text => text.textContent);
            """);
    assertThat((List<?>) outside).isEmpty();
  }
}
