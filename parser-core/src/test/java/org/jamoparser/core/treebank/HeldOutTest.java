package org.jamoparser.core.treebank;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeldOutTest {
  private final HeldOut heldOut =
      new HeldOut(List.of(sentence("나는 어제 학교에 갔다 ."), sentence("네 ."), sentence("맛 좋다")));

  private static TreebankSentence sentence(String forms) {
    return TreebankSentence.of(
        List.of(),
        Arrays.stream(forms.split(" "))
            .map(form -> new Word(form, "_", "_", "_", "_", 0, "_", "_", "_"))
            .toList());
  }

  @Test
  void tokenisationAndCompositionDoNotMatter() {
    String decomposed = Normalizer.normalize("나 는 어제 학교에 갔다.", Normalizer.Form.NFD);
    assertThat(heldOut.contains(sentence(decomposed))).isTrue();
    assertThat(heldOut.contains(sentence("나는 어제 학교에 갔다 !"))).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "그래서 나는 어제학교에 갔다. 비가 왔다., true",
    "나는 어제 학교에 갔다., true",
    "나는 어제 학교에 갔다가 왔다., false",
    "네., true",
    "왔어요? 네. 왔어요., true",
    "비가 오네., false",
    "맛 좋다!! 또 와야지, true",
    "이 집 커피 맛 좋다, false",
    "'', false"
  })
  void longSentencesMatchAnywhereAndShortOnesOnlyWhole(String line, boolean expected) {
    assertThat(heldOut.occursIn(line)).isEqualTo(expected);
  }
}
