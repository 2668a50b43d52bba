package org.jamoparser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Input other than one raw text, and sentences that a user builds. */
class SourcesTest {
  private static final Parser PARSER = Parser.load();
  private static final String RAIN =
      """
      1\t비가\t비+가\tNOUN\tNNG+JKS\t_\t2\tnsubj\t_\t_
      2\t온다\t오+ㄴ다\tVERB\tVV+EF\t_\t0\troot\t_\tSpaceAfter=No
      3\t.\t_\t_\t_\t_\t2\tpunct\t_\t_

      """;

  private static TextSource source(String text, InputFormat format) {
    return TextSource.of(new StringReader(text), "in").as(format);
  }

  @Test
  void aStringIsExactlyOneSentence() {
    String text = " 비가 온다.\n\n바람도  분다.";
    Sentence sentence = PARSER.parseSentence(text);
    assertThat(sentence.tokens())
        .map(Token::form)
        .containsExactly("비가", "온다", ".", "바람도", "분다", ".");
    assertThat(sentence.tokens()).allMatch(token -> token.span().in(text).equals(token.form()));
    assertThat(
            sentence.spaceBefore()
                + sentence.tokens().stream().map(t -> t.form() + t.spaceAfter()).collect(joining()))
        .isEqualTo(text);
    assertThatThrownBy(() -> PARSER.parseSentence(" \n")).hasMessageContaining("found none");
    assertThatThrownBy(() -> PARSER.parseSentence("말 ".repeat(2001)))
        .hasMessageContaining("2000 tokens");
    assertThatThrownBy(() -> PARSER.parseSentence("a".repeat(100_001)))
        .hasMessageContaining("100000 characters");
  }

  @Test
  void threadsHandOverSeveralSourcesInOrder(@TempDir Path folder) throws IOException {
    List<String> lines = IntStream.range(0, 600).mapToObj(i -> i + "번 버스가 온다").toList();
    Path treebank = Files.writeString(folder.resolve("rain.conllu"), RAIN);
    List<Sentence> seen = new ArrayList<>();
    PARSER.forEach(
        List.of(
            source(String.join("\n", lines), InputFormat.LINES), TextSource.of(treebank, UTF_8)),
        3,
        seen::add);
    assertThat(seen.subList(0, 600)).map(Sentence::text).isEqualTo(lines);
    assertThat(seen.subList(599, 601))
        .map(s -> s.number() + " " + s.file() + ":" + s.line() + " " + s)
        .containsExactly("600 in:600 599번 버스가 온다", "601 " + treebank + ":1 비가 온다.");
  }

  @Test
  void aStreamGivesAllThatPrecedesAFault() {
    List<String> seen = new ArrayList<>();
    var sentences = PARSER.parse(source("비가\n온다\n\n" + "말\n".repeat(2001), InputFormat.VERTICAL));
    assertThatThrownBy(() -> sentences.forEach(sentence -> seen.add(sentence.text())))
        .hasMessageStartingWith("in:4: expected a sentence of at most 2000 tokens");
    assertThat(seen).containsExactly("비가 온다");
  }

  @Test
  void aSentenceIsBuiltWithoutAModel() {
    Sentence sentence = Sentence.fromConllu(RAIN);
    assertThat(sentence.text()).isEqualTo("비가 온다.");
    assertThat(sentence.root().dictionaryForm()).contains("오다");
    assertThat(sentence.root().children()).map(Token::label).containsExactly("nsubj", "punct");
    assertThat(sentence.tokens().get(2).upos()).isEmpty();
    assertThat(sentence.tokens().get(2).morphemes()).isEmpty();
    assertThat(OutputFormat.CONLLU.format(List.of(sentence))).isEqualTo(RAIN);
    assertThatThrownBy(() -> Sentence.fromConllu(RAIN.replace("\t0\t", "\t1\t")))
        .hasMessageContaining("cycle");
    assertThatThrownBy(() -> Sentence.fromConllu(RAIN + RAIN)).hasMessageContaining("exactly one");
  }
}
