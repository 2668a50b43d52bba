package org.jamoparser.internal.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jamoparser.core.JamoException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What holds whatever the network says, shown with networks that always say the same. */
class SpacingTest {
  private static final Segmenter EAGER = Rules.withSpaceOdds(20);
  private static final Segmenter RELUCTANT = Rules.withSpaceOdds(-20);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          값은12,500원 | 값 은 12,500 원
          약3만5천명 | 약 3만5천 명
          곧02-123-4567로 | 곧 02-123-4567 로
          1억2000만 | 1억2000만
          새iPhone15를 | 새 iPhone15 를
          곧help@example.com에 | 곧 help@example.com 에
          곧https://example.net/wiki/한국어 | 곧 https://example.net/wiki/한국어
          분기보고서.hwp를 | 분기보고서.hwp 를
          """)
  void numbersAndAddressesStayWhole(String typed, String spaced) {
    assertThat(EAGER.tokens(typed).withMissingSpaces()).isEqualTo(spaced);
  }

  @Test
  void entriesOfTheDictionaryStayWhole() {
    Segmenter segmenter = EAGER.with(new DictionaryReader(Set.of()).parse("갤럭시탭\n반지의 제왕", "words"));
    assertThat(segmenter.tokens("새갤럭시탭과 반지의 제왕").forms())
        .containsExactly("새", "갤럭시탭", "과", "반지의 제왕");
  }

  @Test
  void theViewWithoutSpacingTakesWordsAsTyped() {
    assertThat(Rules.cut(EAGER.withSpacing(false), "눈이온다").get(0).forms()).containsExactly("눈이온다");
  }

  @Test
  void typedSpacesAreEvidenceOfACarefulWriter() {
    Segmenter doubtful = Rules.withSpaceOdds(3);
    assertThat(doubtful.tokens("가나다라마바").size()).isEqualTo(6);
    assertThat(doubtful.tokens("가 나 다 라 마바").size()).isEqualTo(5);
  }

  @Test
  void aWordIsJoinedOverAWrapOnlyWhereTheMarginIsFlush() {
    String line = "가나다 라마바 사아자 차카타 파하가 나다라 마바";
    TextSentence flush = Rules.cut(RELUCTANT, (line + "\r\n").repeat(6) + "끝이다.").get(0);
    assertThat(flush.forms()).contains("마바가나다", "마바끝이다");
    assertThat(flush.normalisedText()).doesNotContain("\n");
    int joined = flush.forms().indexOf("마바가나다");
    assertThat(flush.endOffset(joined, 2)).isEqualTo(line.length());
    assertThat(flush.offset(joined, 2)).isEqualTo(line.length() + 2);

    String ragged = (line + "\n" + line + "사아\n").repeat(3) + "끝이다.";
    assertThat(Rules.cut(RELUCTANT, ragged))
        .singleElement()
        .matches(sentence -> !sentence.wrapped());
  }

  @Test
  void anIndexFindsEachFingerprintInItsRow() {
    NgramIndex index = new NgramIndex(new int[] {0x80FF0201, 0x00000007});
    assertThat(List.of(1, 2, 0xFF, 0x80, 7, 0x80000007, 0x80000001).stream().map(index::row))
        .containsExactly(0, 1, 2, 3, 8, 4, 8);
  }

  @Test
  void weightsSurviveTheirBytesAndAreRefusedIfCutShort() {
    byte[] bytes =
        new SegmenterWeights(
                LinearBoundaryScorer.of(new float[] {1}), Rules.randomNetwork(new Random(1)))
            .toBytes();
    assertThat(SegmenterWeights.fromBytes(bytes).toBytes()).isEqualTo(bytes);
    for (int length = 0; length < bytes.length; length += 7) {
      byte[] part = Arrays.copyOf(bytes, length);
      assertThatThrownBy(() -> Segmenter.fromBytes(part)).isInstanceOf(JamoException.class);
    }
  }
}
