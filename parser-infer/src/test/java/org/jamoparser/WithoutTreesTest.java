package org.jamoparser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WithoutTreesTest {
  private static final Parser FULL = Parser.load();
  private static final String TEXT = "동생이 (어제) 책을 읽었다. 배송은 빠른데 포장이 엉망이네요ㅠㅠ";

  @ParameterizedTest
  @ValueSource(strings = {"ud", "gsd", "klue"})
  void findsTheSameMorphemesAtTheSamePlaces(String scheme) {
    Parser full = FULL.withScheme(scheme);

    assertThat(morphemes(FULL.withoutTrees().withScheme(scheme).parse(TEXT)))
        .isNotEmpty()
        .isEqualTo(morphemes(full.parse(TEXT)));
  }

  @Test
  void doesSoInASentenceThatIsTooLongForOneBatch() {
    List<String> tokens = Collections.nCopies(1500, "먹어버리셨겠더라고요");

    assertThat(morphemes(List.of(FULL.withoutTrees().parseTokens(tokens))))
        .isEqualTo(morphemes(List.of(FULL.parseTokens(tokens))));
  }

  @Test
  void claimsNoTreeInAnyForm() {
    Sentence sentence = FULL.withoutTrees().parseSentence("책을 읽었다.");
    List<Sentence> one = List.of(sentence);

    assertThat(sentence.hasTree()).isFalse();
    assertThat(sentence.tokens()).allMatch(t -> t.head().isEmpty() && t.children().isEmpty());
    assertThatThrownBy(sentence::root).hasMessageContaining("without a tree");
    assertThat(OutputFormat.MORPHEMES.format(one)).isEqualTo("책/NNG 을/JKO 읽/VV 었/EP 다/EF ./SF\n");
    assertThat(OutputFormat.CONLLU.format(one)).contains("1\t책을\t책+을\t_\tNNG+JKO\t_\t_\t_\t_\t");
    assertThat(OutputFormat.JSONL.format(one)).doesNotContain("head", "label", "confidence");
    for (OutputFormat drawing : List.of(OutputFormat.SVG, OutputFormat.TREE)) {
      assertThatThrownBy(() -> drawing.format(one)).hasMessageContaining("without a tree");
    }
  }

  private static List<Morpheme> morphemes(List<Sentence> sentences) {
    return sentences.stream()
        .flatMap(sentence -> sentence.tokens().stream())
        .flatMap(token -> token.morphemes().stream())
        .toList();
  }
}
