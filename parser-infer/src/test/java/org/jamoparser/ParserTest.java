package org.jamoparser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jamoparser.core.JamoException;
import org.jamoparser.model.ModelResource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParserTest {
  private static final Parser PARSER = Parser.load();
  private static final List<String> TEXTS =
      List.of("동생이 책을 읽었다.", "", "😀 비가 온다. 우산을 챙겨라!", "나는 한국어를 공부했다.");

  /** Everything that the API tells, to compare results by. */
  private static String describe(List<Sentence> sentences) {
    StringBuilder all = new StringBuilder();
    for (Sentence sentence : sentences) {
      for (Token t : sentence.tokens()) {
        all.append(
            List.of(
                t,
                t.span(),
                t.upos(),
                t.morphemes(),
                t.head().map(Token::id),
                t.label(),
                t.confidence()));
      }
      all.append('\n');
    }
    return all.toString();
  }

  @Test
  void aPlainSentenceHasItsVerbAtTheRoot() {
    Sentence sentence = PARSER.parse("동생이 책을 읽었다.").get(0);
    Token verb = sentence.root();
    assertThat(verb.form()).isEqualTo("읽었다");
    assertThat(verb.head()).isEmpty();
    assertThat(verb.upos()).contains("VERB");
    assertThat(verb.morphemes()).hasToString("[읽/VV, 었/EP, 다/EF]");
    assertThat(verb.dictionaryForm()).contains("읽다");
    assertThat(verb.children()).extracting(Token::label).containsExactly("nsubj", "obj", "punct");
    assertThat(verb.subtreeSpan()).isEqualTo(sentence.span());
    assertThat(sentence.tokens().get(1).confidence().orElseThrow()).isBetween(0.5, 1.0);
    assertThat(sentence.tokens().get(1).dictionaryForm()).isEmpty();
  }

  @Test
  void anyUnicodeGivesTreesOfTheInputsOwnCharacters() {
    Random random = new Random(7);
    int[] common = "가는을다요 했었.?\"(1a\n".codePoints().toArray();
    for (int round = 0; round < 100; round++) {
      StringBuilder built = new StringBuilder();
      for (int i = random.nextInt(60); i > 0; i--) {
        built.appendCodePoint(
            random.nextInt(4) > 0
                ? common[random.nextInt(common.length)]
                : random.nextInt(0x1FB00));
      }
      String text = built.toString();
      for (Sentence sentence : PARSER.parse(text)) {
        assertThat(sentence.span().in(text)).isEqualTo(sentence.text());
        assertThat(sentence.root().subtree()).as(text).isEqualTo(sentence.tokens());
        for (Token token : sentence.tokens()) {
          assertThat(token.span().in(text)).isEqualTo(token.form());
          assertThat(token.subtreeSpan().in(text)).contains(token.form());
          assertThat(token.label().equals("root")).isEqualTo(token.head().isEmpty());
          assertThat(token.children())
              .isEqualTo(
                  sentence.tokens().stream().filter(t -> t.head().orElse(null) == token).toList());
        }
      }
    }
  }

  @Test
  void batchesStreamsAndThreadsAgreeWithSingleCalls() {
    List<String> alone = TEXTS.stream().map(text -> describe(PARSER.parse(text))).toList();
    assertThat(PARSER.parseAll(TEXTS).stream().map(ParserTest::describe)).isEqualTo(alone);
    assertThat(TEXTS.stream().map(text -> describe(PARSER.parse(new StringReader(text)).toList())))
        .isEqualTo(alone);
    assertThat(
            Collections.nCopies(20, TEXTS).parallelStream()
                .map(texts -> texts.stream().map(text -> describe(PARSER.parse(text))).toList()))
        .containsOnly(alone);
  }

  @Test
  void aStreamReadsNoFurtherThanItMust() {
    String sentence = "비가 온다. ";
    Reader endless =
        new Reader() {
          private int at;

          @Override
          public int read(char[] buffer, int offset, int length) {
            buffer[offset] = sentence.charAt(at++ % sentence.length());
            return 1;
          }

          @Override
          public void close() {}
        };
    Sentence late = PARSER.parse(endless).skip(400).findFirst().orElseThrow();
    assertThat(late.span()).isEqualTo(new Span(2800, 2806));
  }

  @Test
  void decomposedHangulKeepsItsSpellingAndGetsTheSameAnalysis() {
    String decomposed = Normalizer.normalize("동생이 책을 읽었다.", Normalizer.Form.NFD);
    Sentence sentence = PARSER.parse(decomposed).get(0);
    assertThat(sentence.text()).isEqualTo(decomposed);
    assertThat(sentence.root().dictionaryForm()).contains("읽다");
  }

  @Test
  void givenTokensAreKeptWithinTheirLimit() {
    List<String> tokens = List.of("10 000", "#", "_", "+", "원이다.");
    Sentence sentence = PARSER.parseTokens(tokens);
    assertThat(sentence.tokens()).extracting(t -> t.span().in(sentence.text())).isEqualTo(tokens);
    assertThatThrownBy(() -> PARSER.parseAllTokens(List.of(tokens, Collections.nCopies(2001, "말"))))
        .isInstanceOf(JamoException.class)
        .hasMessageStartingWith(
            "sentence 2: expected a sentence of at most 2000 tokens, found 2001");
    assertThatThrownBy(() -> PARSER.parseTokens(List.of())).hasMessageEndingWith("found none");
    assertThatThrownBy(() -> PARSER.parseTokens(List.of("말", " ")))
        .hasMessageEndingWith("a blank one");
  }

  @Test
  void aDictionaryWinsInItsOwnParserOnly() {
    String text = "읽었다를 샀다.";
    Token name = PARSER.withDictionary(List.of("읽었다 NNP")).parse(text).get(0).tokens().get(0);
    assertThat(name.morphemes()).extracting(Morpheme::form).containsExactly("읽었다", "를");
    assertThat(name.morphemes().get(0).tag()).isEqualTo("NNP");
    assertThat(PARSER.parse("책을 읽었다.").get(0).root().morphemes()).hasSize(3);
  }

  @Test
  void resultsCannotBeChanged() {
    List<Sentence> sentences = PARSER.parse("동생이 책을 읽었다.");
    Token root = sentences.get(0).root();
    for (List<?> list :
        List.of(
            sentences,
            sentences.get(0).tokens(),
            root.children(),
            root.subtree(),
            root.morphemes())) {
      assertThatThrownBy(list::clear).isInstanceOf(UnsupportedOperationException.class);
    }
  }

  @Test
  void loadingAndParsingStartNoThread() {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    Parser parser = Parser.load();
    assertThat(parser.parse("비가 온다.")).hasSize(1);
    assertThat(parser.provenance()).containsKeys("name", "licence");
    assertThat(before).containsAll(new ArrayList<>(Thread.getAllStackTraces().keySet()));
  }

  @Test
  void whatIsNoModelIsRefused() {
    assertThatThrownBy(() -> Parser.load(new ByteArrayInputStream(new byte[100])))
        .isInstanceOf(JamoException.class)
        .hasMessageContaining("the model stream");
  }

  @Test
  void aModelLoadsFromAFileOrAStreamAndADictionaryFromAFile(@TempDir Path folder)
      throws IOException {
    Path model = folder.resolve("own.jamo");
    try (InputStream bundled = ModelResource.open()) {
      Files.copy(bundled, model);
    }
    Path words = Files.writeString(folder.resolve("words.txt"), "\uFEFF맛있는우유\tNNG\r\n");
    try (InputStream in = Files.newInputStream(model)) {
      for (Parser own : List.of(Parser.load(model), Parser.load(in))) {
        Token listed = own.withDictionary(words).parse("맛있는우유를 샀다.").get(0).tokens().get(0);
        assertThat(listed.morphemes()).hasToString("[맛있는우유/NNG, 를/JKO]");
        assertThat(listed.upos()).contains("NOUN");
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"킹받 VA, 킹받네, ADJ", "갓벽히 MAG, 갓벽히, ADV", "헐랭 IC, 헐랭, INTJ", "구글링 NNG, 구글링했다, VERB"})
  void aListedWordKeepsItsClassUnlessASuffixChangesIt(String entry, String word, String upos) {
    Sentence sentence = PARSER.withDictionary(List.of(entry)).parseTokens(List.of("오늘", word, "."));
    assertThat(sentence.tokens().get(1).upos()).contains(upos);
  }

  @Test
  void aSentenceThatNeverEndsIsMarkedAsCut() {
    assertThat(PARSER.parse("그 큰 ".repeat(160)))
        .extracting(Sentence::isCut)
        .containsExactly(true, false);
  }
}
