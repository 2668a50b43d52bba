package org.jamoparser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jamoparser.core.JamoException;
import org.junit.jupiter.api.Test;

class SchemesTest {
  private static final Parser UD = Parser.load();
  private static final Parser KLUE = UD.withScheme("klue");
  private static final String TEXT = "😀 '봄날'이라는 노래(2017년)를 전체의 73.7%가 듣지 않았다.";

  @Test
  void theDefaultIsListedFirst() {
    assertThat(UD.schemes()).containsExactly("ud", "gsd", "klue").isEqualTo(KLUE.schemes());
    assertThat(KLUE.withDictionary(List.of("봄날")).scheme()).isEqualTo("klue");
    assertThatThrownBy(() -> UD.withScheme("sejong"))
        .isInstanceOf(JamoException.class)
        .hasMessage("the model has no scheme 'sejong'; it has ud, gsd, klue");
  }

  @Test
  void allSchemesFindTheSameMorphemesInTheSamePlaces() {
    assertThat(KLUE.parseSentence(TEXT).tokens()).map(Token::form).containsExactly(TEXT.split(" "));
    for (String scheme : UD.schemes()) {
      assertThat(morphemes(UD.withScheme(scheme).parseSentence(TEXT)))
          .isEqualTo(morphemes(UD.parseSentence(TEXT)));
    }
    assertThat(morphemes(KLUE.parseTokens(List.of(TEXT.split(" ")))))
        .isEqualTo(morphemes(UD.parseSentence(TEXT)));
  }

  private static List<Morpheme> morphemes(Sentence sentence) {
    return sentence.tokens().stream().flatMap(token -> token.morphemes().stream()).toList();
  }

  @Test
  void aNounPhraseIsHeadedByItsLastNounOrItsUnit() {
    assertThat(UD.parseSentence("정부가 조달 핵심 구매 규정 8종을 개정했다.").root().children())
        .map(token -> token.form() + " " + token.label())
        .containsExactly("정부가 nsubj", "8종을 obj", ". punct");
    assertThat(UD.parseSentence("수출이 전체의 73.7%를 차지했다.").tokens())
        .map(token -> token.form() + " " + token.label())
        .contains("73.7 nummod", "% obj", "를 case");
  }

  @Test
  void givenWordsStayWhateverTheyHold() {
    List<String> words = List.of("10 000", "\u200B", "(", "a.b,c", "갔다.");
    assertThat(KLUE.parseTokens(words).tokens()).map(Token::form).isEqualTo(words);
    List<String> many = Collections.nCopies(700, "(가),");
    assertThat(KLUE.parseTokens(many).root().id()).isEqualTo(700);
  }

  @Test
  void klueHeadsFollowTheirDependentsInAnyText() {
    for (Sentence sentence : KLUE.parseAllTokens(scrambled())) {
      for (Token token : sentence.tokens()) {
        assertThat(token.head().map(Token::id).orElse(sentence.tokens().size() + 1))
            .isGreaterThan(token.id());
        assertThat(token.label()).matches("[A-Z]+(_[A-Z]+)?");
      }
    }
  }

  @Test
  void udTreesFollowTheGuidelinesInAnyText() {
    for (Sentence sentence : UD.parseAllTokens(scrambled())) {
      for (Token token : sentence.tokens()) {
        String label = token.label();
        String upos = token.upos().orElseThrow();
        List<String> children = token.children().stream().map(Token::label).toList();
        List<Boolean> rules =
            List.of(
                label.equals("root") || label.equals("punct") == upos.equals("PUNCT"),
                !Set.of("aux", "cop").contains(label) || upos.equals("AUX"),
                !Set.of("aux", "cop", "case").contains(label)
                    || Set.of("punct", "conj", "cc").containsAll(children),
                !Set.of("nsubj", "obj").contains(label) || !upos.equals("ADP"),
                !Set.of("conj", "appos").contains(label)
                    || token.head().orElseThrow().id() < token.id(),
                children.stream().filter(child -> child.matches("[nc]subj(:pass)?")).count() <= 1,
                Collections.frequency(children, "obj") <= 1,
                !label.equals("punct") || (children.isEmpty() && !crosses(token, sentence)));
        assertThat(rules).as("word %d of %s", token.id(), sentence).doesNotContain(false);
      }
    }
  }

  private static boolean crosses(Token token, Sentence sentence) {
    int a = Math.min(token.id(), head(token));
    int b = Math.max(token.id(), head(token));
    return sentence.tokens().stream()
        .anyMatch(
            other -> {
              int c = Math.min(other.id(), head(other));
              int d = Math.max(other.id(), head(other));
              return (a < c && c < b && b < d) || (c < a && a < d && d < b);
            });
  }

  private static int head(Token token) {
    return token.head().map(Token::id).orElse(0);
  }

  /** Words in an order that no treebank has, so that the rules and not the network must hold. */
  private static List<List<String>> scrambled() {
    String[] words = "나는 비가 책을 밥을 학교에 읽지 않았다 있다 이다 를 의 및 이 세 잘 30 % ( ) , . \" 서울 예쁜 먹고".split(" ", -1);
    Random random = new Random(14);
    List<List<String>> sentences = new ArrayList<>();
    for (int s = 0; s < 300; s++) {
      sentences.add(
          random.ints(1 + random.nextInt(14), 0, words.length).mapToObj(i -> words[i]).toList());
    }
    return sentences;
  }
}
