package org.jamoparser.internal.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Set;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.morph.Sejong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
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
  private static final DictionaryReader READER = new DictionaryReader(Set.copyOf(Sejong.TAGS));
  private static final UserDictionary DICTIONARY = READER.parse(WORDS, "words.txt");

  @Test
  void anEntryWithSpacesIsOneTokenAndEndsNoSentence() {
    Segmenter segmenter = Rules.ALONE.with(READER.parse("루미넥 프로\tNNP\n야호! 좋은 날\n루미넥 프로 맥스", "w"));
    assertThat(Rules.cut(segmenter, "(루미넥 프로를) 야호! 좋은 날에 샀다. 루미넥 프로그램과 루미넥 프로 맥스, 루미넥\t프로."))
        .extracting(sentence -> String.join("|", sentence.forms()))
        .containsExactly("(|루미넥 프로를|)|야호! 좋은 날에|샀다|.", "루미넥|프로그램과|루미넥 프로 맥스|,|루미넥|프로|.");
  }

  @Test
  void aTagThatTheModelLacksIsRefused() {
    DictionaryReader kaist = new DictionaryReader(Set.of("nq"));
    assertThat(kaist.parse("애플 nq", "w").isEmpty()).isFalse();
    assertThatThrownBy(() -> kaist.parse("애플 NNG", "w"))
        .hasMessageContainingAll("w:1", "no tag NNG", "nq");
    assertThatThrownBy(() -> READER.parse("애플 nq\n난 나/NP+ㄴ/JZ", "w"))
        .hasMessageContainingAll("no tag nq", "no tag JZ");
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
        Segmenter.scoredBy((question, features, count, prior, offset) -> -1, null).with(DICTIONARY);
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
    assertThat(READER.read(file).tokens(forms).listed())
        .isEqualTo(DICTIONARY.tokens(forms).listed());
  }

  @ParameterizedTest
  @ValueSource(strings = {"MS949", "UTF-16", "UTF-16LE"})
  void anotherEncodingIsNamed(String encoding, @TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("words.txt"), WORDS, Charset.forName(encoding));
    assertThatThrownBy(() -> READER.read(file))
        .isInstanceOf(JamoException.class)
        .hasMessageContainingAll("words.txt", "UTF-8");
  }

  @Test
  void everyBadLineIsReported() {
    assertThatThrownBy(() -> READER.parse("애플\nLG CNS\n삼성\tNNP\t3\n애플 NNG\n구글,NNP\n애플", "w.txt"))
        .isInstanceOf(JamoException.class)
        .hasMessageContainingAll(
            "w.txt:2: ",
            "no tag CNS",
            "w.txt:3: ",
            "w.txt:4: 애플 is tagged NNG here and NNP above",
            "w.txt:5: ")
        .hasMessageNotContaining("w.txt:6");
  }
}
