package org.jamoparser.core.morph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConjugationTest {
  @ParameterizedTest
  @CsvSource({
    "먹, REGULAR, 어, 먹어",
    "받, REGULAR, 었, 받았",
    "잡, REGULAR, 으니, 잡으니",
    "가, REGULAR, 았, 갔",
    "서, REGULAR, 어서, 서서",
    "오, REGULAR, 아요, 와요",
    "보, REGULAR, 았, 보았",
    "주, REGULAR, 어, 줘",
    "되, REGULAR, 었, 됐",
    "마시, REGULAR, 었, 마셨",
    "깨, REGULAR, 었, 깼",
    "놓, REGULAR, 아, 놔",
    "하, REGULAR, 여, 해",
    "하, REGULAR, 었, 하였",
    "흔하, REGULAR, 지, 흔치",
    "생각하, REGULAR, 지, 생각지",
    "그러, REGULAR, 어, 그래",
    "끄, REGULAR, 었, 껐",
    "예쁘, REGULAR, 어요, 예뻐요",
    "아프, REGULAR, 어, 아파",
    "따르, REGULAR, 어, 따라",
    "팔, REGULAR, ㅂ니다, 팝니다",
    "놀, REGULAR, 는, 노는",
    "살, REGULAR, ㅁ, 삶",
    "만들, REGULAR, 으면, 만들면",
    "알, REGULAR, 시, 아시",
    "말, REGULAR, 아라, 마라",
    "이, REGULAR, 에요, 예요",
    "아니, REGULAR, 야, 아냐",
    "하시, REGULAR, 어요, 하세요",
    "걷, D_IRREGULAR, 어서, 걸어서",
    "듣, D_IRREGULAR, 은, 들은",
    "걷, D_IRREGULAR, 고, 걷고",
    "덥, B_IRREGULAR, 어, 더워",
    "돕, B_IRREGULAR, 었, 도왔",
    "아름답, B_IRREGULAR, ㄴ, 아름다운",
    "춥, B_IRREGULAR, 으니, 추우니",
    "붓, S_IRREGULAR, 었, 부었",
    "짓, S_IRREGULAR, 은, 지은",
    "노랗, H_IRREGULAR, 어, 노래",
    "하얗, H_IRREGULAR, 었, 하얬",
    "누렇, H_IRREGULAR, 어, 누레",
    "그렇, H_IRREGULAR, 면, 그러면",
    "모르, REU_IRREGULAR, 어, 몰라",
    "누르, REU_IRREGULAR, 었, 눌렀",
    "푸르, REO_IRREGULAR, 어, 푸르러",
    "푸, U_IRREGULAR, 어, 퍼"
  })
  void spellsEachClass(String stem, Paradigm paradigm, String ending, String word) {
    assertThat(Conjugation.join(stem, paradigm.bit(), ending)).contains(word);
  }

  @ParameterizedTest
  @CsvSource({
    "예, REGULAR, 뻐요, 예뻐", "파, REGULAR, 니다, 팝니다", "걷, REGULAR, 어, 걸어", "걷, D_IRREGULAR, 어, 걷어",
    "덥, B_IRREGULAR, 어, 덥어", "팔, REGULAR, 는, 팔는", "가, REGULAR, 아, 가아", "오, REGULAR, 아, 오아",
    "끄, REGULAR, 어, 끄어", "모르, REU_IRREGULAR, 아, 모라", "먹, REGULAR, ㄴ, 먼", "짓, S_IRREGULAR, 어, 져"
  })
  void spellsNothingElse(String stem, Paradigm paradigm, String ending, String word) {
    assertThat(Conjugation.join(stem, paradigm.bit(), ending)).doesNotContain(word);
  }

  @Test
  void sampleFormsTellTheParadigm() {
    assertThat(Conjugation.paradigms("걷", List.of("걸어"))).isEqualTo(Paradigm.D_IRREGULAR.bit());
    assertThat(Conjugation.paradigms("받", List.of("받아"))).isEqualTo(Paradigm.REGULAR.bit());
    assertThat(Conjugation.paradigms("묻", List.of()))
        .isEqualTo(Paradigm.REGULAR.bit() | Paradigm.D_IRREGULAR.bit());
  }

  @ParameterizedTest
  @CsvSource({
    "받았다, 받+었+다, VV+EP+EF, 받+았+다",
    "했어요, 하+았+아요, VV+EP+EF, 하+였+어요",
    "아파, 아프+어, VA+EF, 아프+아",
    "가까워, 가깝+아, VA+EF, 가깝+어",
    "잡아, 잡+어, VV+EC, 잡+아",
    "더운, 덥+은, VA+ETM, 덥+ㄴ",
    "지은, 짓+은, VV+ETM, 짓+은",
    "살면, 살+으면, VV+EC, 살+면",
    "좋은, 좋+은, VA+ETM, 좋+은",
    "커요, 크+아+요, VA+EC+JX, 크+어요"
  })
  void endingsGetOneSpelling(String word, String lemma, String xpos, String expected) {
    assertThat(MorphemeColumns.lemma(Sejong.normalise(word, MorphemeColumns.split(lemma, xpos))))
        .isEqualTo(expected);
  }

  /**
   * The headword must be among the stems that the form starts like, and spell it with an ending.
   */
  @Test
  void findsTheHeadwordsOfTheDictionarysForms() throws IOException {
    Path file = Path.of(System.getenv().getOrDefault("JAMO_DATA", "data"), "lexicon/krdict.tsv");
    assumeTrue(Files.exists(file), "JAMO_DATA has no lexicon/krdict.tsv");
    List<String[]> rows =
        Files.readAllLines(file).stream().map(line -> line.split("\t", -1)).toList();
    List<String> endings =
        rows.stream()
            .filter(row -> row[1].equals("어미"))
            .map(row -> row[0].replace("-", ""))
            .toList();
    int forms = 0;
    List<String> missed = new ArrayList<>();
    for (String[] row : rows) {
      if (row[1].endsWith("동사") || row[1].endsWith("형용사")) {
        String stem = row[0].substring(0, row[0].length() - 1);
        int paradigms = Paradigm.possible(stem);
        for (String form : row[2].isEmpty() ? new String[0] : row[2].split(" ")) {
          forms++;
          if (Conjugation.allomorphs(stem, paradigms).stream().noneMatch(form::startsWith)
              || endings.stream()
                  .noneMatch(ending -> Conjugation.join(stem, paradigms, ending).contains(form))) {
            missed.add(row[0] + " " + form);
          }
        }
      }
    }
    System.out.println(
        "conjugation misses " + missed.size() + " of " + forms + " forms: " + missed);
    assertThat(forms).isGreaterThan(20_000);
    assertThat(missed).hasSizeLessThan(forms / 200);
  }

  @ParameterizedTest
  @CsvSource({
    "들어왔다, 들+어+오+았+다, VV+EC+VX+EP+EF, true",
    "겁니다, 거+이+ㅂ니다, NNB+VCP+EF, true",
    "예상치, 예상+하+지, NNG+XSV+EC, true",
    "가야겠다, 가+아야+겠+다, VV+EC+EP+EF, true",
    "하긴, 하+기+ㄴ, VV+ETN+JX, true",
    "먹엇다, 먹+었+다, VV+EP+EF, true",
    "되요, 되+어요, VV+EF, true",
    "예뻐요, 예쁘+고, VA+EF, false",
    "커요, 크+어+요, VA+EF+EF, false",
    "먹, 먹, VV, false"
  })
  void aWordsMorphemesMustSpellIt(String word, String lemma, String xpos, boolean spelled) {
    Grammar grammar =
        new Grammar(
            MorphemeLexicon.of(List.of(new MorphemeLexicon.Entry("먹", "VV", 1, List.of("먹어")))));
    List<Morph> placed = SyllableAligner.place(word, MorphemeColumns.split(lemma, xpos));
    assertThat(grammar.isSpelled(word.codePoints().toArray(), placed)).isEqualTo(spelled);
  }

  @Test
  void aLexiconGrowsAndKeepsWhatItKnew() {
    MorphemeLexicon known =
        MorphemeLexicon.of(
            List.of(
                new MorphemeLexicon.Entry("걷", "VV", 9, List.of("걸어")),
                new MorphemeLexicon.Entry("신", "NNG", 9, List.of())));
    MorphemeLexicon more =
        known.with(
            List.of(
                new Morph("걷", "VA"),
                new Morph("신", "VV"),
                new Morph("뷁", "NNP"),
                new Morph("뷁", "VV")));
    assertThat(more.tags("걷")).containsExactly("VV", "VA");
    assertThat(more.paradigms("걷")).isEqualTo(Paradigm.D_IRREGULAR.bit());
    assertThat(more.tags("뷁")).containsExactly("NNP", "VV");
    assertThat(more.isStem("신")).isTrue();
  }
}
