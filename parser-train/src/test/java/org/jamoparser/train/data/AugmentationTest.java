package org.jamoparser.train.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.jamoparser.core.morph.Grammar;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.MorphemeColumns;
import org.jamoparser.core.morph.MorphemeLexicon;
import org.jamoparser.core.morph.SyllableAligner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AugmentationTest {
  private static final MorphemeLexicon LEXICON =
      MorphemeLexicon.of(List.of(new MorphemeLexicon.Entry("듣", "VV", 1, List.of("들어"))));

  @ParameterizedTest
  @CsvSource({"팔, 팝니다.|파는 중이다.|파세요.|판다.", "듣, 들어요.|듣습니다.|들은 것 같다.", "쓰, 썼어요.|써 보자.", "쉬, 쉬어요."})
  void aDictionaryFormGetsOtherEndings(String stem, String expected) {
    Reconjugation reconjugation = new Reconjugation(LEXICON, new SplittableRandom(1));
    Set<String> seen = new HashSet<>();
    for (int trial = 0; trial < 300; trial++) {
      List<String> forms = new ArrayList<>(List.of(stem + "다."));
      List<List<Morph>> morphemes =
          new ArrayList<>(List.of(MorphemeColumns.split(stem + "+다+.", "VV+EF+SF")));
      reconjugation.reconjugate(forms, morphemes);
      seen.add(String.join(" ", forms));
      assertSpelled(forms, morphemes);
      assertThat(morphemes.get(0).get(0).form()).isEqualTo(stem);
    }
    assertThat(seen).contains(expected.split("\\|"));
  }

  @Test
  void slipsChangeStemsAndEndingsButNoNoun() {
    Mistyping mistyping = new Mistyping(new SplittableRandom(1));
    Set<String> seen = new HashSet<>();
    for (int trial = 0; trial < 300; trial++) {
      List<String> forms = new ArrayList<>(List.of("배송됐는데", "좋네요."));
      List<List<Morph>> morphemes =
          new ArrayList<>(
              List.of(
                  MorphemeColumns.split("배송+되+었+는데", "NNG+XSV+EP+EC"),
                  MorphemeColumns.split("좋+네요+.", "VA+EF+SF")));
      mistyping.retype(forms, morphemes, new boolean[] {true, true});
      seen.addAll(forms);
      assertSpelled(forms, morphemes);
    }
    assertThat(seen)
        .contains("배송됏는데", "배송됐는대", "좋네요", "좋내요.", "좋네용")
        .noneMatch(form -> form.startsWith("베"));
  }

  private static void assertSpelled(List<String> forms, List<List<Morph>> morphemes) {
    for (int w = 0; w < forms.size(); w++) {
      String form = forms.get(w);
      assertThat(
              new Grammar(LEXICON)
                  .isSpelled(
                      form.codePoints().toArray(), SyllableAligner.place(form, morphemes.get(w))))
          .as(form)
          .isTrue();
    }
  }
}
