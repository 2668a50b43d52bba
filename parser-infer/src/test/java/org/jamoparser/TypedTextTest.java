package org.jamoparser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.StringReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Text as people type it, through the public API with the bundled model. */
class TypedTextTest {
  private static final Parser PARSER = Parser.load();

  private static List<Sentence> parse(String text, InputFormat format) {
    return PARSER.parse(TextSource.of(new StringReader(text), "text").as(format)).toList();
  }

  @Test
  void aRunBecomesTokensThatKeepTheirPlaces() {
    String text = "배송은빠른데포장이엉망이네요";
    Sentence sentence = PARSER.parse(text).get(0);
    assertThat(sentence.text()).isEqualTo(text);
    assertThat(sentence.spacedText()).isEqualTo("배송은 빠른데 포장이 엉망이네요");
    assertThat(sentence.tokens())
        .extracting(Token::form, Token::spaceAfter, token -> token.span().start())
        .containsExactly(
            tuple("배송은", "", 0L),
            tuple("빠른데", "", 3L),
            tuple("포장이", "", 6L),
            tuple("엉망이네요", "", 9L));
  }

  @Test
  void spacedOutputKeepsTheInputsOwnWhiteSpace() {
    List<Sentence> sentences = PARSER.parse("  비가온다.우산을챙겼다.\r\n\r\n길이\t미끄럽다.\n");
    assertThat(OutputFormat.SPACED.format(sentences))
        .isEqualTo("  비가 온다. 우산을 챙겼다.\r\n\r\n길이\t미끄럽다.\n");
    assertThat(sentences.get(0).spacedText()).isEqualTo("비가 온다.");
  }

  @Test
  void givenTokensAreLeftAlone() {
    for (String scheme : PARSER.schemes()) {
      assertThat(PARSER.withScheme(scheme).parseTokens(List.of("배송은빠른데포장이엉망이네요")).tokens())
          .hasSize(1);
    }
    assertThat(parse("배송은빠른데포장이엉망이네요\n", InputFormat.TOKENS).get(0).tokens()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"ud, 동생이 책을 읽었다 .", "gsd, 동생이책을읽었다 .", "klue, 동생이 책을 읽었다."})
  void theSchemeSettlesTheNodes(String scheme, String nodes) {
    Parser parser = PARSER.withScheme("gsd").withDictionary(List.of("갤럭시탭")).withScheme(scheme);
    assertThat(parser.parse("동생이책을읽었다.").get(0).tokens())
        .extracting(Token::form)
        .containsExactly(nodes.split(" ", -1));
  }

  @Test
  void jsonHoldsTheSpacedText() {
    assertThat(OutputFormat.JSONL.format(PARSER.parse("비가온다.")))
        .contains("\"text\":\"비가온다.\",\"spaced\":\"비가 온다.\"");
  }

  @Test
  void aWordCutByAWrapIsOneTokenWhoseMorphemesKeepTheirPlaces() {
    String text =
        """
        정부는 어제 열린 회의에서 새로운 주택 정책을 발표
        했고 시민들은 그 내용을 자세히 살펴본 뒤에 도서관
        에서 토론을 벌였다.""";
    Sentence sentence = PARSER.parse(text).get(0);
    Token joined =
        sentence.tokens().stream().filter(t -> t.form().equals("도서관에서")).findAny().orElseThrow();
    assertThat(joined.morphemes())
        .extracting(m -> text.substring((int) m.span().start(), (int) m.span().end()))
        .containsExactly("도서관", "에서");
    assertThat(OutputFormat.CONLLU.format(List.of(sentence)))
        .contains("\t도서관에서\t", "SpacesInToken=도서관\\n에서", "정책을 발표했고 시민들은");
    assertThat(OutputFormat.JSONL.format(List.of(sentence)))
        .contains("{\"form\":\"에서\",\"tag\":\"JKB\",\"start\":" + text.lastIndexOf("에서"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void eachLineIsADocumentOfItsOwn(String end) {
    String text = String.join(end, "😀 배송이 빨라요. 또 살게요.", "", " ", "그는 \"도서관에서", "책을 읽었다.\"", "");
    List<Sentence> sentences = parse(text, InputFormat.DOCUMENTS);
    assertThat(sentences)
        .extracting(Sentence::line, Sentence::text)
        .containsExactly(
            tuple(1L, "😀 배송이 빨라요."),
            tuple(1L, "또 살게요."),
            tuple(4L, "그는 \"도서관에서"),
            tuple(5L, "책을 읽었다.\""));
    for (Sentence sentence : sentences) {
      int start = text.indexOf(sentence.text());
      assertThat(sentence.span().start()).isEqualTo(start);
      assertThat(sentence.codePointBounds()[0]).isEqualTo(text.codePointCount(0, start));
    }
    assertThat(PlainFormat.PLAIN_TEXT.format(sentences)).isEqualTo(text);
  }

  @Test
  void aDocumentMayBeLongerThanAnySentence() {
    String line = ("눈이 온다." + " ".repeat(3000)).repeat(50);
    assertThat(parse(line + "\n끝이다.", InputFormat.DOCUMENTS))
        .hasSize(51)
        .last()
        .returns(2L, Sentence::line);
  }
}
