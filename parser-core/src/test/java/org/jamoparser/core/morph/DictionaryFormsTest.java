package org.jamoparser.core.morph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DictionaryFormsTest {
  private static final MorphemeLexicon LEXICON =
      MorphemeLexicon.of(
          Stream.of("들어가", "알려지", "선보이")
              .map(stem -> new MorphemeLexicon.Entry(stem, "VV", 1, List.of()))
              .toList());

  @ParameterizedTest
  @CsvSource({
    "읽/VV 었/EP 다/EF, 읽다",
    "공부/NNG 하/XSV ㄴ/ETM, 공부하다",
    "재/XPN 검토/NNG 되/XSV 어/EC, 재검토되다",
    "깨끗/XR 하/XSA 게/EC, 깨끗하다",
    "(/SS 산업/NNG 화/XSN 되/XSV 다/EF, 산업화되다",
    "하/XSV 였/EP 다/EF, 하다",
    "학생/NNG 이/VCP 다/EF, 이다",
    "읽/VV 어/EC 보/VX 았/EP 다/EF, 읽다 보다",
    "연구/ncpa 하/xsv 고/ecc, 연구하다",
    "들/VV 어/EC 가/VX 았/EP 다/EF, 들어가다",
    "알리/VV 어/EC 지/VX ㄴ/ETM, 알려지다",
    "선/NNG 보이/VV 고/EC, 선보이다",
    "밥/NNG 먹/VV 고/EC, 먹다",
    "책/NNG 을/JKO, ''"
  })
  void predicatesAreSpelledAsInADictionary(String word, String expected) {
    List<Morph> morphs =
        Arrays.stream(word.split(" "))
            .map(morph -> morph.split("/"))
            .map(parts -> new Morph(parts[0], parts[1]))
            .toList();
    List<String> forms =
        IntStream.range(0, morphs.size())
            .mapToObj(i -> DictionaryForms.of(morphs, i, LEXICON))
            .filter(Objects::nonNull)
            .toList();
    assertThat(String.join(" ", forms)).isEqualTo(expected);
  }
}
