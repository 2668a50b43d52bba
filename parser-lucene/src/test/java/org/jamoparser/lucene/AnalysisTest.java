package org.jamoparser.lucene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionLengthAttribute;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.util.BytesRef;
import org.jamoparser.Parser;
import org.jamoparser.core.morph.Sejong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalysisTest {
  private record Seen(String term, String tag, int start, int end, int position, int length) {}

  @TempDir Path folder;

  @Test
  void theAnalyserKeepsContentWordsAtTheirOffsetsAndPositions() throws IOException {
    assertThat(tokens(new JamoAnalyzer(), "😀 동생이 Java 책을 읽었다."))
        .containsExactly(
            new Seen("동생", "NNG", 3, 5, 0, 1),
            new Seen("java", "SL", 7, 11, 2, 1),
            new Seen("책", "NNG", 12, 13, 3, 1),
            new Seen("읽다", "VV", 15, 16, 5, 1));
  }

  @Test
  void fusedMorphemesShareASyllableInAnyNormalForm() throws IOException {
    Analyzer analyzer = custom().withTokenizer("jamo").build();
    assertThat(tokens(analyzer, "학교에 갔다."))
        .endsWith(
            new Seen("가", "VV", 4, 5, 2, 1),
            new Seen("았", "EP", 4, 5, 3, 1),
            new Seen("다", "EF", 5, 6, 4, 1));
    assertThat(tokens(analyzer, Normalizer.normalize("학교에 갔다.", Normalizer.Form.NFD)))
        .contains(new Seen("학교", "NNG", 0, 5, 0, 1), new Seen("가", "VV", 8, 11, 2, 1));
  }

  @Test
  void offsetsAreThoseBeforeACharFilter() throws IOException {
    Analyzer analyzer = custom().addCharFilter("htmlStrip").withTokenizer("jamo").build();
    assertThat(tokens(analyzer, "<p>책을</p>")).startsWith(new Seen("책", "NNG", 3, 4, 0, 1));
  }

  @Test
  void aCompoundIsWholeOrSplitOrBoth() throws IOException {
    Parser parser = DictionaryFormat.NORI.apply(SharedParser.get(), List.of("루미넥탭 루미넥 탭"));
    var first = new Seen("루미넥", "NNG", 0, 3, 0, 1);
    var second = new Seen("탭", "NNG", 3, 4, 1, 1);
    assertThat(tokens(new JamoAnalyzer(parser, DecompoundMode.NONE, StopTags.DEFAULT), "루미넥탭을"))
        .containsExactly(new Seen("루미넥탭", "NNG", 0, 4, 0, 1));
    assertThat(tokens(new JamoAnalyzer(parser, DecompoundMode.DISCARD, StopTags.DEFAULT), "루미넥탭을"))
        .containsExactly(first, second);
    assertThat(tokens(new JamoAnalyzer(parser, DecompoundMode.MIXED, StopTags.DEFAULT), "루미넥탭을"))
        .containsExactly(new Seen("루미넥탭", "NNG", 0, 4, 0, 2), first, second);
  }

  @Test
  void theFactoriesTakeTheirSettings() throws IOException {
    Files.writeString(folder.resolve("keep.txt"), "먹");
    Analyzer analyzer =
        custom()
            .withTokenizer("jamo", "discardPunctuation", "false")
            .addTokenFilter("jamoPartOfSpeechStop", "tags", "E, J")
            .addTokenFilter("keywordMarker", "protected", "keep.txt")
            .addTokenFilter("jamoDictionaryForm")
            .build();
    assertThat(terms(analyzer, "밥을 먹고 책을 읽었다.")).containsExactly("밥", "먹", "책", "읽다", ".");
    assertThatThrownBy(() -> custom().withTokenizer("jamo", "mode", "none"))
        .hasMessage("Unknown parameters: {mode=none}");
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, \uFEFF", "x-windows-949, ''"})
  void aDictionaryOfNorisIsRead(String encoding, String mark) throws IOException {
    String lines = "# 상품\r\nc++\r\n\r\n루미넥탭  루미넥\t탭 # 둘\r\n루미넥탭 루미 넥탭\r\n뽀로롱폰 뽀로롱\r\nTCP/IP\r\n";
    Files.writeString(folder.resolve("nori.txt"), mark + lines, Charset.forName(encoding));
    Analyzer analyzer =
        custom()
            .withTokenizer("jamo", "userDictionary", "nori.txt", "userDictionaryEncoding", encoding)
            .addTokenFilter("jamoPartOfSpeechStop")
            .build();
    assertThat(terms(analyzer, "c++, 루미넥탭과 뽀로롱폰의 TCP/IP"))
        .containsExactly("c++", "루미넥", "탭", "뽀로롱", "폰", "TCP/IP");
  }

  @ParameterizedTest
  @CsvSource({
    "루미넥 NNP, UTF-8, 'words.txt: dictionary:2: expected a noun and its parts'",
    "루미넥 루미넥 프로, UTF-8, 'found \"루미넥 루미넥 프로\"; for tags and spaces'",
    "루미넥, x-windows-949, cannot read words.txt as UTF-8"
  })
  void aBadDictionaryIsRefused(String line, String encoding, String message) throws IOException {
    Files.writeString(folder.resolve("words.txt"), "# first\n" + line, Charset.forName(encoding));
    assertThatThrownBy(() -> custom().withTokenizer("jamo", "userDictionary", "words.txt"))
        .hasMessageContaining(message);
  }

  @Test
  void stopTagsAreSejongsOrNoris() {
    assertThat(StopTags.ALL).isEqualTo(Sejong.TAGS);
    assertThat(StopTags.of(List.of("e", "SSO", "NNBC", "UNA")))
        .isEqualTo(Set.of("EP", "EF", "EC", "ETN", "ETM", "SS", "NNB"));
    assertThatThrownBy(() -> StopTags.of(List.of("NOUN"))).hasMessageContaining("no tag NOUN");
  }

  /** U+FB2C is three characters in every normal form. */
  @ParameterizedTest
  @CsvSource({"가", "a", "漢", "\uFB2C", "a1"})
  void noTermIsTooLongForAnIndex(String piece) throws IOException {
    var analyzer = new JamoAnalyzer(SharedParser.get(), DecompoundMode.MIXED, Set.of());
    assertThat(terms(analyzer, piece.repeat(12_000)))
        .isNotEmpty()
        .allMatch(term -> new BytesRef(term).length <= IndexWriter.MAX_TERM_LENGTH);
  }

  @Test
  void aLongFieldIsReadOnlyALittleAhead() throws IOException {
    String sentence = "책을 읽었다. ";
    Reader text = new StringReader(sentence.repeat(100_000));
    try (Tokenizer tokenizer = new JamoTokenizer()) {
      OffsetAttribute offsets = tokenizer.addAttribute(OffsetAttribute.class);
      tokenizer.setReader(text);
      tokenizer.reset();
      while (offsets.startOffset() < 1000 * sentence.length()) {
        assertThat(tokenizer.incrementToken()).isTrue();
      }
      assertThat(tokenizer.getAttribute(CharTermAttribute.class)).hasToString("책");
      assertThat(text.skip(Long.MAX_VALUE)).isGreaterThan(95_000L * sentence.length());
    }
  }

  @Test
  void aReadersFaultComesThroughAsItIs() throws IOException {
    Reader closed = new StringReader("책");
    closed.close();
    try (Tokenizer tokenizer = new JamoTokenizer()) {
      tokenizer.setReader(closed);
      tokenizer.reset();
      assertThatThrownBy(tokenizer::incrementToken).isInstanceOf(IOException.class);
    }
  }

  private CustomAnalyzer.Builder custom() {
    return CustomAnalyzer.builder(folder);
  }

  private static List<String> terms(Analyzer analyzer, String text) throws IOException {
    return tokens(analyzer, text).stream().map(Seen::term).toList();
  }

  private static List<Seen> tokens(Analyzer analyzer, String text) throws IOException {
    List<Seen> seen = new ArrayList<>();
    try (TokenStream stream = analyzer.tokenStream("", text)) {
      OffsetAttribute offsets = stream.getAttribute(OffsetAttribute.class);
      stream.reset();
      for (int position = -1; stream.incrementToken(); ) {
        position += stream.getAttribute(PositionIncrementAttribute.class).getPositionIncrement();
        seen.add(
            new Seen(
                stream.getAttribute(CharTermAttribute.class).toString(),
                stream.getAttribute(MorphemeAttribute.class).tag(),
                offsets.startOffset(),
                offsets.endOffset(),
                position,
                stream.getAttribute(PositionLengthAttribute.class).getPositionLength()));
      }
      stream.end();
      assertThat(offsets.endOffset()).isEqualTo(text.length());
    }
    return seen;
  }
}
