package org.jamoparser;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The bundled model's morphemes, a case or two of each kind. The answers are model-labelled. */
class MorphemesTest {
  private static final Parser PARSER = Parser.load();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          길을 걸었다.                | 1 | 걷/VV+었/EP+다/EF
          얼음을 잘게 갈랐다.         | 2 | 가르/VV+았/EP+다/EF
          고기를 구웠다.              | 1 | 굽/VV+었/EP+다/EF
          하늘이 파래요.              | 1 | 파랗/VA+아요/EF
          요즘 너무 바빠요.           | 2 | 바쁘/VA+아요/EF
          문을 엽니다.                | 1 | 열/VV+ㅂ니다/EF
          나는 바다가 좋다.           | 0 | 나/NP+는/JX
          일이 너무 힘든데            | 2 | 힘들/VA+ㄴ데/EF
          호텔에 머뭅니다.            | 1 | 머물/VV+ㅂ니다/EF
          저는 간호사예요.            | 0 | 저/NP+는/JX
          그것은 사과다.              | 1 | 사과/NNG+이/VCP+다/EF
          배송은빠른데포장이엉망이네요 | 1 | 빠르/VA+ㄴ데/EC
          내일 갈 겁니다.             | 2 | 거/NNB+이/VCP+ㅂ니다/EF
          활주로 끝에 섰다.           | 0 | 활주로/NNG
          방이 깨끗해서 좋았어요      | 1 | 깨끗하/VA+여서/EC
          방이 깨끗해서 좋았어요      | 2 | 좋/VA+았/EP+어요/EF
          집에 일찍 들어갔다.         | 2 | 들/VV+어/EC+가/VX+았/EP+다/EF
          어제 영화를 봣어요.         | 2 | 보/VV+았/EP+어요/EF
          지금 주문하면 안 되요?      | 3 | 되/VV+어요/EF
          비가 오는대 우산이 없다.    | 1 | 오/VV+는데/EC
          정말 맛있어용.              | 1 | 맛있/VA+어용/EF
          르세라핌이 무대에 올랐다.   | 0 | 르세라핌/NNP+이/JKS
          그 말투 진짜 킹받네.        | 3 | 킹받/VV+네/EF
          너무 웃겨 ㅋㅋㅋㅋ          | 2 | ㅋㅋㅋㅋ/SW
          고마워요 🙏🏻                 | 1 | 🙏🏻/SW
          무게는 3.5kg이다.           | 1 | 3.5/SN+kg/SL+이/VCP+다/EF
          help@example.com으로 보내요 | 0 | help@example.com/SL+으로/JKB
          """)
  void splitsAndRestores(String text, int token, String expected) {
    assertThat(morphemes(PARSER, text, token)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          읽었다 NNP            | 읽었다를 샀다.          | 0 | 읽었다/NNP+를/JKO
          애플                  | 애플에서는 다르다.      | 0 | 애플/NNP+에서/JKB+는/JX
          애플                  | 파인애플을 먹었다.      | 0 | 파인애플/NNG+을/JKO
          애플                  | 애플리케이션을 깔았다.  | 0 | 애플리케이션/NNG+을/JKO
          벨라온                | 벨라온이었습니다.       | 0 | 벨라온/NNP+이/VCP+었/EP+습니다/EF
          벨라온                | 삼성벨라온청소기가 왔다 | 0 | 삼성/NNP+벨라온/NNP+청소기/NNG+가/JKS
          벨라온 에어 NNP       | 벨라온 에어를 샀다.     | 0 | 벨라온 에어/NNP+를/JKO
          갤럭시S24+            | 갤럭시S24+가 나왔다.    | 0 | 갤럭시S24+/NNP+가/JKS
          갤럭시S2              | 갤럭시S24가 나왔다.     | 0 | 갤럭시/NNP+S/SL+24/SN+가/JKS
          C++ NNG               | Ｃ＋＋를 배운다.        | 0 | Ｃ＋＋/NNG+를/JKO
          여기어때              | 여기어때 앱을 열었다.   | 0 | 여기어때/NNP
          보고 NNG              | 영화를 보고 왔다.       | 1 | 보/VV+고/EC
          가지 NNP              | 가지를 볶았다.          | 0 | 가지/NNP+를/JKO
          쪼르 VV               | 동생이 자꾸 쫄랐다.     | 2 | 쪼르/VV+았/EP+다/EF
          뽀짝스럽 VA           | 참 뽀짝스러운 인형이다. | 1 | 뽀짝스럽/VA+ㄴ/ETM
          꾸물 VV               | 아이가 꾸문다.          | 1 | 꾸물/VV+ㄴ다/EF
          걘 걔/NP+ㄴ/JX        | 걘 집에 갔다.           | 0 | 걔/NP+ㄴ/JX
          난 나/NP+ㄴ/JX        | 난로를 켰다.            | 0 | 난로/NNG+를/JKO
          밥상 밥/NNG + 상/NNG  | 밥상을 차렸다.          | 0 | 밥/NNG+상/NNG+을/JKO
          """)
  void followsTheUsersDictionary(String entry, String text, int token, String expected) {
    Parser parser = PARSER.withDictionary(List.of(entry));
    assertThat(morphemes(parser, text, token)).isEqualTo(expected);
    assertThat(morphemes(parser, Normalizer.normalize(text, Normalizer.Form.NFD), token))
        .isEqualTo(expected);
  }

  @Test
  void anEntryGivesItsTokenItsClass() {
    Token token = PARSER.withDictionary(List.of("읽었다")).parse("읽었다를 샀다.").get(0).tokens().get(0);
    assertThat(token.upos()).contains("PROPN");
  }

  @ParameterizedTest
  @ValueSource(strings = {"NFC", "NFD"})
  void morphemesKnowTheirPlace(Normalizer.Form form) {
    String text = Normalizer.normalize("비가 온다. 😀 그 나무다 싶어 갔는데", form);
    List<String> pieces =
        PARSER.parse(text).stream()
            .flatMap(sentence -> sentence.tokens().stream())
            .flatMap(token -> token.morphemes().stream())
            .map(morpheme -> Normalizer.normalize(morpheme.span().in(text), Normalizer.Form.NFC))
            .toList();
    assertThat(String.join("|", pieces)).isEqualTo("비|가|온|온다|.|😀|그|나무||다|싶|어|갔|갔|는데");
  }

  @Test
  void aCompoundVerbHasItsOwnDictionaryForm() {
    assertThat(PARSER.parse("집에 들어갔다.").get(0).root().dictionaryForm()).contains("들어가다");
  }

  @Test
  void anyWordGetsMorphemesInOrderThatAgreeWithItsUpos() {
    Random random = new Random(7);
    int[] alphabet = "가는다었어요를이고ㅋㅠa1.,(😀漢\u0301뷁했운지".codePoints().toArray();
    Parser parser = PARSER.withDictionary(List.of("가지 NNG", "뷁 VV", "a1", "이고 이/NP+고/JX"));
    for (int trial = 0; trial < 400; trial++) {
      int length = 1 + random.nextInt(trial % 10 == 0 ? 80 : 7);
      String word =
          random
              .ints(length, 0, alphabet.length)
              .mapToObj(i -> Character.toString(alphabet[i]))
              .collect(Collectors.joining());
      Token token = (trial % 2 == 0 ? parser : PARSER).parseTokens(List.of(word)).root();
      long reached = 0;
      for (Morpheme morpheme : token.morphemes()) {
        assertThat(morpheme.form()).as(word).isNotEmpty();
        assertThat(morpheme.span().start()).as(word).isBetween(0L, reached);
        reached = Math.max(reached, morpheme.span().end());
      }
      assertThat(reached).as(word).isEqualTo(word.length());
      if (token.upos().orElseThrow().equals("VERB")) {
        assertThat(token.morphemes()).as(word).anyMatch(m -> m.tag().matches("V[VX]|VCP|XSV"));
      }
    }
  }

  private static String morphemes(Parser parser, String text, int token) {
    return parser.parse(text).get(0).tokens().get(token).morphemes().stream()
        .map(Morpheme::toString)
        .collect(Collectors.joining("+"));
  }
}
