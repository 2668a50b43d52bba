package org.jamoparser.internal.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Reader;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.jamoparser.core.JamoException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreamingTest {
  @ParameterizedTest
  @ValueSource(strings = {"", " \t\n \n", "\ufeff", "\u200b\u3000\r\n\0"})
  void blankInputHasNoSentences(String text) {
    assertThat(Rules.cut(Rules.ALONE, text)).isEmpty();
    assertThat(Rules.ALONE.tokens(text).size()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"눈이 온다.\n", "“눈이 오니?” \r\n", "오늘 날씨\n", "그는 \"가자고,\n\n"})
  void aFinishedLineIsHandedOverBeforeMoreIsRead(String typed) {
    Repeating reader = new Repeating(typed, typed.length());
    assertThat(Rules.ALONE.sentences(reader).next().text()).isEqualTo(typed.strip());
    assertThat(reader.read).isEqualTo(typed.length());

    Repeating again = new Repeating(typed, typed.length());
    assertThat(Rules.withSpaceOdds(-9).sentences(again).next().text()).isEqualTo(typed.strip());
    assertThat(again.read).isEqualTo(typed.length());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "눈이 온다. ", "말 ", "가", "갔다.", "(", "\"가 ", "a.", "1. ", "\u0301", "🇰", "가,\n", "가\u00ad"
      })
  void endlessTextIsReadOnlyALittleAhead(String unit) {
    readEndless(Rules.ALONE, unit);
    readEndless(Rules.withSpaceOdds(9), unit);
  }

  private static void readEndless(Segmenter segmenter, String unit) {
    Repeating reader = new Repeating(unit, 1000);
    Iterator<TextSentence> sentences = segmenter.sentences(reader);
    long reached = 0;
    while (reached < 100_000) {
      TextSentence sentence = sentences.next();
      assertThat(sentence.size()).isBetween(1, 300);
      reached = sentence.start() + sentence.text().length();
      assertThat(reader.read - reached).isLessThan(4 * Input.MAX_RUN);
    }
  }

  @Test
  void aLongRunIsCutAtItsBestBoundaryAndMarked() {
    List<TextSentence> sentences =
        Rules.cut(Rules.ALONE, "(하나 둘) ".repeat(60) + "셋, " + "(하나 둘) ".repeat(60));
    assertThat(sentences).extracting(TextSentence::cut).containsExactly(true, false);
    assertThat(sentences.get(0).text()).matches(".*셋,?");
  }

  @Test
  void exactlyThreeHundredTokensAreNotCut() {
    assertThat(Rules.cut(Rules.ALONE, "말 ".repeat(300)))
        .extracting(TextSentence::cut)
        .containsExactly(false);
    assertThat(Rules.ALONE.tokens("말 ".repeat(400)).size()).isEqualTo(400);
  }

  @Test
  void aLongTokenComesOutWhole() {
    String token = "\u1100\u1161\u11a8".repeat(2000);
    assertThat(Rules.cut(Rules.ALONE, "앞 " + token + " 뒤").get(0).forms())
        .containsExactly("앞", token, "뒤");
  }

  @Test
  void aRunPastTheLimitLosesNothingAndKeepsItsSentences() {
    String flags = "가" + "🇰🇷".repeat(6000);
    List<TextSentence> sentences = Rules.cut(Rules.ALONE, flags);
    assertThat(sentences.stream().map(TextSentence::text).collect(Collectors.joining()))
        .isEqualTo(flags);
    assertThat(sentences).allMatch(sentence -> sentence.text().endsWith("🇷"));
    assertThat(Rules.cut(Rules.ALONE, "눈이온다。".repeat(5000)))
        .hasSize(5000)
        .allMatch(sentence -> sentence.size() == 2);
  }

  @Test
  void offsetsSurviveASpaceTooLongToKeep() {
    String text = "😀 하나" + " ".repeat(50_000) + "\n".repeat(20_000) + "둘";
    TextSentence second = Rules.cut(Rules.ALONE, text).get(1);
    assertThat(second.start()).isEqualTo(text.length() - 1);
    assertThat(second.codePointStart()).isEqualTo(text.length() - 2);

    assertThat(Rules.ALONE.tokens(text).text()).isEqualTo(text);
  }

  @Test
  void aBlankLineStartsAParagraph() {
    assertThat(Rules.cut(Rules.ALONE, "\ufeff왔다. 갔다.\r\n잤다.\r\n \r\n깼다.\u2029섰다."))
        .extracting(TextSentence::startsParagraph)
        .containsExactly(true, false, false, true, true);
  }

  @Test
  void weightsOfAnotherVersionAreRefused() {
    assertThatThrownBy(() -> Segmenter.fromBytes(new byte[] {99, 0}))
        .isInstanceOf(JamoException.class)
        .hasMessageContaining("version 99");
  }

  /** Repeats a text for ever, a chunk a call. */
  private static final class Repeating extends Reader {
    private final String unit;
    private final int chunk;
    long read;

    Repeating(String unit, int chunk) {
      this.unit = unit;
      this.chunk = chunk;
    }

    @Override
    public int read(char[] buffer, int offset, int length) {
      int count = Math.min(length, chunk);
      for (int i = 0; i < count; i++) {
        buffer[offset + i] = unit.charAt((int) (read++ % unit.length()));
      }
      return count;
    }

    @Override
    public void close() {}
  }
}
