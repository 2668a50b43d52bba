package org.jamoparser.train.segment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jamoparser.internal.pipeline.BundledModel;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.internal.text.TextSentence;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** The kinds of raw text that trip segmenters, with the bundled model. */
class RawTextCasesTest {
  private static final Pattern WHOLE = Pattern.compile("⟦(.*?)⟧");
  private static final Pattern TOKEN = Pattern.compile("⟪(.*?)⟫");

  private static Segmenter segmenter;

  @BeforeAll
  static void loadTheBundledSegmenter() {
    segmenter = Segmenter.fromBytes(BundledModel.read().segmenter());
  }

  static Stream<String> kinds() throws IOException {
    try (InputStream in = RawTextCasesTest.class.getResourceAsStream("kinds.txt")) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isEmpty() && !line.startsWith("//"));
    }
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void cutsAsMarkedHoweverTheTextIsSaved(String marked) {
    check(marked.replace("⏎", "\n"));
    check(Normalizer.normalize(marked, Normalizer.Form.NFD).replace("⏎", "\r\n"));
    check(marked.replace(' ', '\u00a0').replace("⏎", "\u2028"));
  }

  @Test
  void meetsTheOutsideCases() throws IOException {
    String folder = System.getenv("JAMO_CASES");
    assumeTrue(folder != null, "JAMO_CASES is not set");
    ObjectMapper json = new ObjectMapper();
    List<String> lines = new ArrayList<>(Files.readAllLines(Path.of(folder, "raw-text.jsonl")));
    lines.addAll(Files.readAllLines(Path.of(folder, "analyses.jsonl")));
    for (String line : lines) {
      JsonNode given = json.readTree(line);
      List<TextSentence> found = SegmenterTrainerTest.cut(segmenter, given.get("text").asString());
      if (given.has("sentences")) {
        assertThat(found)
            .as(line)
            .extracting(TextSentence::text)
            .containsExactly(json.treeToValue(given.get("sentences"), String[].class));
      }
      given.path("must_keep_whole").forEach(part -> assertWhole(found, part.asString()));
    }
  }

  private static void check(String marked) {
    String sentences = marked.replaceAll("[⟦⟧⟪⟫]", "");
    List<TextSentence> found = SegmenterTrainerTest.cut(segmenter, sentences.replace("‖", ""));
    assertThat(found.stream().map(TextSentence::text).toList())
        .isEqualTo(Arrays.stream(sentences.split("‖[\\s\\p{Z}]*")).toList());
    WHOLE.matcher(marked).results().forEach(part -> assertWhole(found, part.group(1)));
    assertThat(found)
        .flatExtracting(TextSentence::forms)
        .containsAll(TOKEN.matcher(marked).results().map(part -> part.group(1)).toList());
  }

  private static void assertWhole(List<TextSentence> sentences, String part) {
    assertThat(sentences)
        .flatExtracting(TextSentence::forms)
        .as(part)
        .anyMatch(form -> form.contains(part));
  }
}
