package org.jamoparser.core.hangul;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HangulTest {
  @Test
  void everySyllableAgreesWithTheNormaliser() {
    int syllables = 0;
    Set<Integer> letters = new HashSet<>();
    for (int c = 0; c <= Character.MAX_VALUE; c++) {
      if (!Hangul.isSyllable(c)) {
        continue;
      }
      syllables++;
      String parts = Normalizer.normalize(Character.toString(c), Normalizer.Form.NFD);
      assertThat(letterName(Hangul.initial(c))).isEqualTo(letterName(parts.charAt(0)));
      assertThat(letterName(Hangul.vowel(c))).isEqualTo(letterName(parts.charAt(1)));
      if (parts.length() == 2) {
        assertThat(Hangul.coda(c)).isEqualTo(Hangul.NO_CODA);
      } else {
        assertThat(letterName(Hangul.coda(c))).isEqualTo(letterName(parts.charAt(2)));
      }
      assertThat(Hangul.syllable(Hangul.initial(c), Hangul.vowel(c), Hangul.coda(c)))
          .isEqualTo((char) c);
      Hangul.letters(c).chars().forEach(letters::add);
    }
    assertThat(syllables).isEqualTo(11_172);
    assertThat(letters).hasSize(51 + 1);
  }

  /** KIYEOK from HANGUL CHOSEONG KIYEOK, HANGUL JONGSEONG KIYEOK and HANGUL LETTER KIYEOK. */
  private static String letterName(char letter) {
    return Character.getName(letter).replaceFirst("HANGUL \\w+ ", "");
  }

  @Test
  void otherCharactersAreTheirOwnLetter() {
    assertThat(Stream.of("@", "正", "ㅋ", "😀"))
        .allMatch(c -> Hangul.letters(c.codePointAt(0)).equals(c));
  }

  @Test
  void foldingComposesNarrowsAndLowers() {
    assertThat(Normalisation.fold(Normalizer.normalize("ＫＴＸ를。Tv", Normalizer.Form.NFD)))
        .isEqualTo("ktx를.tv");
    assertThat(Normalisation.fold("ㅋㅋ")).isEqualTo("ㅋㅋ");
  }

  @Test
  void foldingKeepsOneCodePointForEachOfTheComposedText() {
    for (int c = 0; c < 0x20000; c++) {
      String text = "a" + Character.toString(c);
      assertThat(Normalisation.fold(text).codePoints().count())
          .isEqualTo(Normalizer.normalize(text, Normalizer.Form.NFC).codePoints().count());
    }
  }
}
