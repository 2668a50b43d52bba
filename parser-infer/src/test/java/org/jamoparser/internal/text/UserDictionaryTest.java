package org.jamoparser.internal.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import org.jamoparser.core.JamoException;
import org.jamoparser.internal.engine.Tokens.Stem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UserDictionaryTest {
  private static final String WORDS =
      """
      # products
      애플
      애플워치\tNNP
      C++   NNG  # a language
      C#
      Yahoo!
      갤럭시S24+
      (여자)아이들
      \\#여행 NNG
      킹받 VA
      """;
  private static final UserDictionary DICTIONARY = DictionaryReader.parse(WORDS, "words.txt");

  @ParameterizedTest
  @CsvSource({
    "애플, 2, NNP", "애플은, 2, NNP", "애플에서부터는, 2, NNP", "애플만의, 2, NNP", "애플이었습니다, 2, NNP",
    "애플이라는, 2, NNP", "애플워치들도, 4, NNP", "애플워치였다., 4, NNP", "애플워치라는, 4, NNP", "C++로, 3, NNG",
    "Ｃ＋＋를, 3, NNG", "C#은, 2, NNP", "#여행을, 3, NNG", "킹받았네, 2, VA", "갤럭시S24+가, 7, NNP"
  })
  void anEntryIsTheStemBeforeParticlesAndEndings(String form, int length, String tag) {
    List<String> forms = List.of("새", form, Normalizer.normalize(form, Normalizer.Form.NFD));
    Stem stem = new Stem(length, tag);
    assertThat(DICTIONARY.tokens(forms).stems()).isEqualTo(Map.of(1, stem, 2, stem));
  }

  @ParameterizedTest
  @ValueSource(strings = {"애플리케이션", "애플파이", "애플이어폰", "애플가게", "애플로고", "애플은행", "파인애플", "애플-삼성", "애"})
  void anEntryDoesNotSplitALongerWord(String form) {
    assertThat(DICTIONARY.tokens(List.of(form)).stems()).isEmpty();
  }

  @Test
  void nothingIsCutInsideAnEntry() {
    String text = "Yahoo! 뉴스는 (갤럭시S24+를) C++로 다뤘다. (여자)아이들이 Yahoo!를 봤다.";
    assertThat(Rules.cut(Rules.ALONE.with(DICTIONARY), text))
        .extracting(sentence -> String.join(" ", sentence.forms()))
        .containsExactly("Yahoo! 뉴스는 ( 갤럭시S24+를 ) C++로 다뤘다 .", "(여자)아이들이 Yahoo!를 봤다 .");
  }

  @Test
  void anEntryStartsATokenEvenIfTheModelNeverCuts() {
    Segmenter segmenter =
        Segmenter.judgedBy((question, features, count, offset) -> -1).with(DICTIONARY);
    assertThat(segmenter.tokens("삼성·애플의 (애플), 애플.com").forms())
        .containsExactly("삼성·", "애플의", "(", "애플", "),", "애플.com");
  }

  @Test
  void filesAsEditorsSaveThemReadAlike(@TempDir Path folder) throws IOException {
    String saved =
        "\ufeff" + Normalizer.normalize(WORDS, Normalizer.Form.NFD).replace("\n", "\u00a0\r\n\r\n");
    Path file =
        Files.writeString(folder.resolve("words.txt"), saved.replace("   ", "\u3000").strip());
    List<String> forms = List.of("애플은", "C++", "킹받네", "products");
    assertThat(DictionaryReader.read(file).tokens(forms)).isEqualTo(DICTIONARY.tokens(forms));
  }

  @ParameterizedTest
  @ValueSource(strings = {"MS949", "UTF-16", "UTF-16LE"})
  void anotherEncodingIsNamed(String encoding, @TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("words.txt"), WORDS, Charset.forName(encoding));
    assertThatThrownBy(() -> DictionaryReader.read(file))
        .isInstanceOf(JamoException.class)
        .hasMessageContainingAll("words.txt", "UTF-8");
  }

  @Test
  void everyBadLineIsReported() {
    assertThatThrownBy(
            () -> DictionaryReader.parse("애플\nLG CNS\n삼성 전자 NNP\n애플 NNG\n구글,NNP\n애플", "w.txt"))
        .isInstanceOf(JamoException.class)
        .hasMessageContainingAll(
            "w.txt:2: ",
            "\"LG CNS\"",
            "w.txt:3: ",
            "w.txt:4: 애플 is tagged NNG here and NNP above",
            "w.txt:5: ")
        .hasMessageNotContaining("w.txt:6");
  }
}
