package org.jamoparser.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jamoparser.Morpheme;
import org.jamoparser.Parser;
import org.jamoparser.Sentence;
import org.jamoparser.Token;
import org.jamoparser.core.convert.Conversion;
import org.jamoparser.core.eval.Metric;
import org.jamoparser.core.treebank.HeldOut;
import org.jamoparser.core.treebank.Treebank;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.pipeline.BundledModel;
import org.jamoparser.train.config.Column;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** Guards the bundled model's scores on the public sets, where those are at hand. */
class BundledScoresTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The model's known misses among the outside cases. */
  private static final Set<String> MISSED = Set.of("여름샌들을", "파니니", "우는", "예");

  @Test
  void onKlueAndGsdDev() {
    List<TreebankSentence> gsd =
        Treebank.readTrees(file("JAMO_DATA", "ud-gsd-2.10/ko_gsd-ud-dev.conllu"), UTF_8);
    List<TreebankSentence> klue = Treebank.read(file("JAMO_DATA", "klue-dp/split/dev.tsv"), UTF_8);
    List<TreebankSentence> ud = gsd.stream().map(Conversion.GSD_TO_UD::apply).toList();
    DevSets sets =
        new DevSets(
            List.of(trees("gsd", gsd), trees("ud", ud), trees("klue", klue)), Metric.UD, klue, 1);
    Map<String, Double> scores = new DevScore(BundledModel.read(), sets).figures();
    assertThat(scores.get("dev_las_ud")).isGreaterThan(87.9);
    assertThat(scores.get("dev_las_klue")).isGreaterThan(88.3);
    assertThat(scores.get("dev_morphemes")).isGreaterThan(94.6);
    assertThat(scores.get("dev_las")).isGreaterThan(84.1);
  }

  @Test
  void onAmbiguousWords() throws IOException {
    List<JsonNode> cases = read(file("JAMO_DATA", "ambiguity/dev.jsonl"));
    List<List<Sentence>> parsed =
        Parser.load().parseAll(cases.stream().map(each -> each.get("text").asString()).toList());
    int right = 0;
    for (int i = 0; i < cases.size(); i++) {
      String found = fold(parsed.get(i).stream().flatMap(sentence -> sentence.tokens().stream()));
      right += found.contains(fold(cases.get(i).get("morphemes").asString())) ? 1 : 0;
    }
    assertThat(100.0 * right / cases.size()).isGreaterThan(76.5);
  }

  @Test
  void onTheOutsideCases() throws IOException {
    Parser parser = Parser.load();
    List<JsonNode> cases =
        read(file("JAMO_CASES", "analyses.jsonl")).stream()
            .filter(each -> each.has("word"))
            .toList();
    List<String> missed = new ArrayList<>();
    for (JsonNode given : cases) {
      String word = given.get("word").asString();
      // A word with missing spaces becomes several tokens.
      int start = given.get("text").asString().indexOf(word);
      Stream<Token> tokens =
          parser
              .withDictionary(List.of(given.path("dictionary").asString()))
              .parse(given.get("text").asString())
              .stream()
              .flatMap(sentence -> sentence.tokens().stream())
              .filter(
                  token ->
                      token.span().start() >= start && token.span().end() <= start + word.length());
      if (!fold(tokens).equals(fold(given.get("morphemes").asString()))) {
        missed.add(word);
      }
    }
    assertThat(missed).isSubsetOf(MISSED).hasSizeLessThanOrEqualTo(cases.size() / 20);
  }

  private static DevSets.Trees trees(String scheme, List<TreebankSentence> sentences) {
    return new DevSets.Trees(scheme, sentences, Set.of(Column.TREE), new HeldOut(List.of()));
  }

  private static String fold(Stream<Token> tokens) {
    return fold(
        tokens
            .flatMap(token -> token.morphemes().stream())
            .map(Morpheme::toString)
            .collect(Collectors.joining("+")));
  }

  /** Spells alike what differs only by convention, with a plus on both sides of each morpheme. */
  private static String fold(String morphemes) {
    return ("+" + morphemes + "+")
        .replaceAll("\\+[아여](?=[^+]*/E)", "+어")
        .replaceAll("\\+[았였](?=[^+]*/E)", "+었")
        .replaceAll("/MM.\\+", "/MM+");
  }

  private static List<JsonNode> read(Path file) throws IOException {
    return JSON.readerFor(JsonNode.class).<JsonNode>readValues(file.toFile()).readAll();
  }

  private static Path file(String variable, String name) {
    Path file = Path.of(System.getenv().getOrDefault(variable, "data"), name);
    assumeTrue(Files.exists(file), variable + " has no " + name);
    return file;
  }
}
