package org.jamoparser.train.vectors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.jamoparser.core.JamoException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

class EmbedderTest {
  private static final List<String> NOUNS = List.of("학생", "선생", "동생", "사람", "가족", "군인");
  private static final List<String> VERBS = List.of("찾았", "믿었", "잡았", "기다렸", "만났", "불렀");

  @TempDir Path folder;

  /** Lines such as 학생이 가족을 만났다. */
  private static String text() {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder();
    for (int line = 0; line < 2000; line++) {
      text.append(NOUNS.get(random.nextInt(6)) + (random.nextBoolean() ? "이 " : "은 "));
      text.append(NOUNS.get(random.nextInt(6)) + (random.nextBoolean() ? "을 " : "과 "));
      text.append(VERBS.get(random.nextInt(6)));
      text.append(List.of("다.", "습니다.", "으며,", "고,").get(random.nextInt(4)) + "\n");
    }
    return text.toString();
  }

  private WordVectors embed(Unit unit, int size, String text) throws IOException {
    return embed(unit, size, Files.writeString(folder.resolve("text.txt"), text));
  }

  private static WordVectors embed(Unit unit, int size, Path file) {
    // The text has two kinds of stem, so a third dimension would be noise.
    return new Embedder(unit, unit == Unit.STEM ? 2 : 3, size)
        .embed(List.of(file), UTF_8, line -> false);
  }

  private static double cosine(WordVectors table, String one, String other) {
    assertThat(table.keys()).contains(one, other);
    double sum = 0;
    for (int i = 0; i < table.dimensions(); i++) {
      sum +=
          (double) table.values()[table.keys().indexOf(one) * table.dimensions() + i]
              * table.values()[table.keys().indexOf(other) * table.dimensions() + i];
    }
    return sum;
  }

  @Test
  void findsStemsAndTellsNounsFromVerbs() throws IOException {
    WordVectors table = embed(Unit.STEM, 14, text());
    assertThat(table.keys()).containsAll(NOUNS).containsAll(VERBS);
    assertThat(cosine(table, "학생", "학생")).isCloseTo(1, within(1e-5));
    assertThat(cosine(table, "학생", "가족")).isGreaterThan(0.9);
    assertThat(cosine(table, "찾았", "만났")).isGreaterThan(0.9);
    assertThat(cosine(table, "학생", "만났")).isLessThan(0.5);
  }

  @Test
  void endingsThatFillOnePlaceAreAlike() throws IOException {
    WordVectors table = embed(Unit.ENDING, 11, text());
    assertThat(cosine(table, "이", "은")).isGreaterThan(0.9);
    assertThat(cosine(table, "이", "습니다")).isLessThan(0.5);
  }

  @Test
  void wordsComeMostFrequentFirst() throws IOException {
    WordVectors table = embed(Unit.WORD, 100, "b A c a d b a c d b A c a b e\n");
    assertThat(table.keys()).containsExactly("a", "b", "c", "d");
  }

  @Test
  void theSameTextHoweverSavedGivesTheSameVectors() throws IOException {
    Path packed = folder.resolve("text.txt.xz");
    String saved = Normalizer.normalize(text(), Normalizer.Form.NFD).replace("\n", "\r\n\r\n");
    try (OutputStream out =
        new XZOutputStream(Files.newOutputStream(packed), new LZMA2Options(0))) {
      out.write(("\uFEFF" + saved).getBytes(UTF_8));
    }
    WordVectors clean = embed(Unit.STEM, 30, text());
    assertThat(embed(Unit.STEM, 30, packed)).usingRecursiveComparison().isEqualTo(clean);

    Files.write(packed, Arrays.copyOf(Files.readAllBytes(packed), 500));
    assertThatThrownBy(() -> embed(Unit.STEM, 30, packed))
        .isInstanceOf(JamoException.class)
        .hasMessageContaining("text.txt.xz");
  }

  @Test
  void tooLittleTextIsRefused() {
    assertThatThrownBy(() -> embed(Unit.STEM, 30, "")).hasMessageContaining("too little text");
  }

  @Test
  void punctuationIsSplitOffExceptInNumbers() {
    List<String> tokens = new ArrayList<>();
    RoughTokens.split("\"학교\"는\u00a03.5%, 1,000원(약)...😀 2~3일. 5.", tokens::add);
    assertThat(String.join(" ", tokens))
        .isEqualTo("\" 학교 \" 는 3.5 % , 1,000원 ( 약 ) ... 😀 2~3일 . 5 .");
  }

  @Test
  void aWordTakesItsLongestKey() {
    List<String> keys = List.of("학", "학교", "서", "에서");
    assertThat(Unit.STEM.finder(keys).applyAsInt("학교에서")).isEqualTo(1);
    assertThat(Unit.ENDING.finder(keys).applyAsInt("학교에서")).isEqualTo(3);
    assertThat(Unit.WORD.finder(keys).applyAsInt("학교에서")).isEqualTo(-1);
    assertThat(Unit.WORD.finder(keys).applyAsInt("학교")).isEqualTo(1);
  }
}
