package org.jamoparser.lucene;

import java.io.IOException;
import java.text.Normalizer;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.tests.analysis.BaseTokenStreamTestCase;
import org.apache.lucene.tests.util.LuceneTestCase.SuppressSysoutChecks;
import org.jamoparser.Parser;

/** Lucene's own checks: offsets, positions, reuse, threads, and readers that fail or trickle. */
@SuppressSysoutChecks(bugUrl = "SLF4J says that it has no logger")
public class RandomTextTest extends BaseTokenStreamTestCase {
  private static final List<String> PIECES =
      List.of(
          "갔다|나무다|난|예뻐요|공부한|들어갔다|노트북파우치|세종시|c++|을|에서|3.25|S24|漢字|ㅋㅋ|😀|a@example.com|.|\"|(| | | |\n|\u200b"
              .split("\\|"));

  public void testTheDefaultAnalyser() throws IOException {
    try (Analyzer analyzer = new JamoAnalyzer()) {
      checkRandomData(random(), analyzer, 100);
      checkRandomData(random(), analyzer, 2, 4096);
    }
  }

  public void testTheTokenizerInEachMode() throws IOException {
    for (DecompoundMode mode : DecompoundMode.values()) {
      try (Analyzer analyzer = tokenizer(mode)) {
        checkRandomData(random(), analyzer, 50);
      }
    }
  }

  /** Lucene's random text holds next to no real Korean. */
  public void testShuffledKorean() throws IOException {
    for (DecompoundMode mode : DecompoundMode.values()) {
      try (Analyzer analyzer = tokenizer(mode)) {
        for (int i = 0; i < 40; i++) {
          StringBuilder text = new StringBuilder();
          random().ints(12, 0, PIECES.size()).forEach(piece -> text.append(PIECES.get(piece)));
          var form = random().nextBoolean() ? Normalizer.Form.NFC : Normalizer.Form.NFD;
          checkAnalysisConsistency(
              random(), analyzer, random().nextBoolean(), Normalizer.normalize(text, form));
        }
      }
    }
  }

  private static Analyzer tokenizer(DecompoundMode mode) {
    Parser parser = DictionaryFormat.NORI.apply(SharedParser.get(), List.of("c++", "세종시 세종 시"));
    return new Analyzer() {
      @Override
      protected TokenStreamComponents createComponents(String field) {
        var tokenizer = new JamoTokenizer(newAttributeFactory(), parser, mode, false);
        return new TokenStreamComponents(tokenizer, new JamoDictionaryFormFilter(tokenizer));
      }
    };
  }
}
