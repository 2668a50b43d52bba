package org.jamoparser.core.morph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyllableLabelTest {
  @ParameterizedTest
  @CsvSource({
    "읽었다, 읽+었+다, VV+EP+EF",
    "갔다, 가+았+다, VV+EP+EF",
    "가까운, 가깝+ㄴ, VA+ETM",
    "참여한다, 참여+하+ㄴ다, NNG+XSV+EF",
    "흘렸다, 흘리+었+다, VV+EP+EF",
    "나무다, 나무+이+다, NNG+VCP+EF",
    "게, 것+이, NNB+JKS",
    "가, 가+아, VV+EC",
    "걸으면, 걷+면, VV+EC",
    "+, +, SW",
    "C++를, C+++++를, SL+SW+SW+JKO",
    "10 000, 10 000, SN",
    "😀다, 😀+이+다, SW+VCP+EF"
  })
  void labelsSpellOutTheMorphemesAgain(String form, String lemma, String xpos) {
    List<Morph> morphemes = MorphemeColumns.split(lemma, xpos);
    assertThat(String.join("+", morphemes.stream().map(Morph::form).toList())).isEqualTo(lemma);
    assertThat(spell(form, lines(form, lemma, xpos)))
        .map(morph -> morph.at(0, 0))
        .isEqualTo(morphemes);
  }

  @Test
  void labelsCarryOverToUnseenWords() {
    assertThat(spell("잤다", lines("갔다", "가+았+다", "VV+EP+EF")))
        .map(Morph::form)
        .containsExactly("자", "았", "다");
    assertThat(spell("마셨다", lines("흘렸다", "흘리+었+다", "VV+EP+EF")))
        .map(Morph::form)
        .containsExactly("마시", "었", "다");
  }

  @Test
  void unevenColumnsGiveNoMorphemes() {
    assertThat(MorphemeColumns.split("책+을", "NNG+XSN+JKO")).isEmpty();
    assertThat(MorphemeColumns.split("책+들+을", "NNG+JKO")).isEmpty();
  }

  @Test
  void theDecoderEqualsBruteForce() {
    List<SyllableLabel> labels =
        new ArrayList<>(
            SyllableAligner.align("갔다", MorphemeColumns.split("가+았+다", "VV+EP+EF"), true));
    for (String tag : List.of("NNG", "EP")) {
      labels.add(SyllableLabel.keep(tag, false));
      labels.add(SyllableLabel.keep(tag, true));
    }
    MorphemeDecoder decoder =
        new MorphemeDecoder(
            labels.stream().map(SyllableLabel::line).toList(), MorphemeLexicon.EMPTY);
    int[] word = "책샀었".codePoints().toArray();
    int n = labels.size();
    Random random = new Random(4);
    for (int trial = 0; trial < 300; trial++) {
      float[] scores = new float[3 * n];
      for (int i = 0; i < scores.length; i++) {
        scores[i] = random.nextFloat();
      }
      float top = -1;
      List<String> best = List.of();
      for (int code = 0; code < n * n * n; code++) {
        int[] ids = {code % n, code / n % n, code / n / n};
        List<SyllableLabel> path = Arrays.stream(ids).mapToObj(labels::get).toList();
        float total = scores[ids[0]] + scores[n + ids[1]] + scores[2 * n + ids[2]];
        if (total > top && isLegal(path, word)) {
          top = total;
          best = path.stream().map(SyllableLabel::line).toList();
        }
      }
      assertThat(decoder.decode(word, scores, 0, List.of())).isEqualTo(spell("책샀었", best));
    }
  }

  @Test
  void theUnseenMiddleOfALongWordIsKept() {
    MorphemeDecoder decoder =
        new MorphemeDecoder(
            List.of(SyllableLabel.keep("SL", true).line(), SyllableLabel.keep("SL", false).line()),
            MorphemeLexicon.EMPTY);
    String word = "abcdefg".repeat(300);
    List<Morph> morphemes =
        decoder.decode(word.codePoints().toArray(), new float[4 * WordView.EDGE], 0, List.of());
    assertThat(String.join("", morphemes.stream().map(Morph::form).toList())).isEqualTo(word);
  }

  private static boolean isLegal(List<SyllableLabel> path, int[] word) {
    String tag = "";
    for (int i = 0; i < word.length; i++) {
      List<Morph> pieces = path.get(i).pieces();
      if (!path.get(i).fits(word[i])
          || (path.get(i).continues() && !pieces.get(0).tag().equals(tag))) {
        return false;
      }
      tag = pieces.get(pieces.size() - 1).tag();
    }
    return true;
  }

  private static List<String> lines(String form, String lemma, String xpos) {
    return SyllableAligner.align(form, MorphemeColumns.split(lemma, xpos), true).stream()
        .map(SyllableLabel::line)
        .toList();
  }

  /** Decodes with scores that pick line i for character i. */
  private static List<Morph> spell(String form, List<String> lines) {
    float[] scores = new float[lines.size() * lines.size()];
    for (int i = 0; i < lines.size(); i++) {
      scores[i * lines.size() + i] = 1;
    }
    return new MorphemeDecoder(lines, MorphemeLexicon.EMPTY)
        .decode(form.codePoints().toArray(), scores, 0, List.of());
  }
}
