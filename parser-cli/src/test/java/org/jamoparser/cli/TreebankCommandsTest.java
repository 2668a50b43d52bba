package org.jamoparser.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** {@code jamo eval} and {@code jamo check}, on model-labelled sentences. */
class TreebankCommandsTest {
  private static final String RAIN =
      """
      # sent_id = rain
      1\t비가\t비+가\tNOUN\tNNG+JKS\t_\t2\tnsubj\t_\t_
      2\t온다\t오+ㄴ다\tVERB\tVV+EF\t_\t0\troot\t_\t_

      """;
  private static final String COLD =
      """
      # sent_id = cold
      1\t참\t참\tADV\tMAG\t_\t2\tadvmod\t_\t_
      2\t춥다\t춥다\tADJ\tVA+EF\t_\t0\troot\t_\t_

      """;

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static String squeezed(Run run) {
    return run.out().replaceAll(" +", " ");
  }

  @Test
  void evalScoresAllUnseenEachLabelAndTheDifference() throws IOException {
    Path gold = file("gold", RAIN + COLD);
    Path system = file("system", RAIN + COLD.replace("advmod", "nsubj"));
    Path train = file("train", RAIN);
    assertThat(squeezed(Run.jamo("eval", gold, system, "--train", train, "--against", gold)))
        .contains(
            "gold sentences 2 1\n",
            "UAS 100.00 100.00\n",
            "LAS 75.00 50.00\n",
            "LAS 100.00 -25.00 -342.66 to +292.66 0.5000\n",
            "nsubj 1 2 1 50.00 100.00 66.67\n");
    Run run = Run.jamo("eval", gold, system, "--train", train, "--json", "--metric", "conllx");
    JsonNode json = new ObjectMapper().readTree(run.out());
    assertThat(json.propertyNames()).containsExactly("metric", "all", "unseen", "labels");
    assertThat(json.at("/all/las").asDouble()).isEqualTo(75);
    assertThat(json.at("/unseen/las").asDouble()).isEqualTo(50);
    assertThat(json.at("/labels/nsubj/system").asInt()).isEqualTo(2);
  }

  @Test
  void evalNamesBothFilesWhenTheirTextsDiffer() throws IOException {
    Run run = Run.jamo("eval", file("gold", RAIN + COLD), file("system", RAIN));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("system against", "'참춥다' in the sentence at line 6");
  }

  @Test
  void evalScoresNoColumnThatEitherSideLacks() throws IOException {
    Path full = file("full", RAIN);
    Path bare = file("bare", RAIN.replaceAll("\t\\S+\\+\\S+", "\t_"));
    for (Run run :
        List.of(
            Run.jamo("eval", bare, full),
            Run.jamo("eval", full, bare),
            Run.jamo("eval", bare, bare))) {
      assertThat(squeezed(run)).contains("UPOS 100.00\nXPOS -\nlemmas -\n");
    }
    assertThat(Run.jamo("eval", bare, full, "--json").out())
        .contains("\"upos\":100.0,\"xpos\":null");
  }

  @Test
  void evalScoresNoColumnThatAParserOnlyPassedOn() throws IOException {
    Path system = file("system", "# not_predicted = LEMMA UPOS\n" + RAIN);
    assertThat(squeezed(Run.jamo("eval", file("gold", RAIN), system)))
        .contains("UPOS -\nXPOS 100.00\nlemmas -\n");
    assertThat(Run.jamo("parse", "--input", "conllu", system).out()).startsWith("# sent_id");
  }

  @Test
  void evalNamesNfdWhenThatIsTheDifference() throws IOException {
    Path gold = file("gold", RAIN);
    Path decomposed = file("nfd", Normalizer.normalize(RAIN, Normalizer.Form.NFD));
    assertThat(Run.jamo("eval", gold, decomposed).err()).contains("(NFD)");
    assertThat(Run.jamo("eval", gold, file("other", RAIN.replace("온다", "왔다"))).err())
        .contains("the texts differ")
        .doesNotContain("(NFD)");
  }

  @Test
  void checkFindsFormsThatDisagreeWithTheText() throws IOException {
    Run run = Run.jamo("check", file("bank", "# text = 비가온다\n" + RAIN + "# text = 참 덥다\n" + COLD));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains(
            "1 fault",
            ":8: sentence cold: the forms do not spell # text",
            "'춥다' where it has '덥다'");
  }

  @Test
  void checkCountsAndFindsOverlap() throws IOException {
    Run run = Run.jamo("check", file("train", RAIN), file("dev", RAIN + COLD));
    assertThat(run.status()).isZero();
    assertThat(squeezed(run))
        .contains(
            "lemmas than tags 1\n",
            "Hangul syllables 6\n",
            "Korean letters 11\n",
            "sentences that are in both 1 of 2 (50.0%)",
            "word types that are new 2 of 4 (50.0%)");
  }

  @Test
  void checkListsEveryFaultySentence() throws IOException {
    Path file =
        file("bad", RAIN.replace("2\tnsubj", "7\tnsubj") + COLD.replace("\tMAG", "") + RAIN);
    Run run = Run.jamo("check", file);
    assertThat(run.status()).isEqualTo(1);
    assertThat(squeezed(run))
        .contains(file + ":2: sentence rain: ", file + ":6: sentence cold: ", " trees 1\n");
    assertThat(run.err()).startsWith("jamo: 2 faults");
  }

  @Test
  void checkReadsWindowsFilesWhenTold() throws IOException {
    Path file = file("bank", RAIN);
    String clean = Run.jamo("check", file).out();
    Files.writeString(file, RAIN, Charset.forName("MS949"));
    assertThat(Run.jamo("check", file).err()).contains(file.toString(), "--encoding MS949");
    assertThat(Run.jamo("check", file, "--encoding", "cp949").out()).isEqualTo(clean);
  }

  @Test
  void theManualsExamplesRun() throws IOException {
    Path checkout = Path.of(System.getProperty("jamo.checkout"));
    var examples =
        Files.readAllLines(checkout.resolve("docs/command.md")).stream()
            .filter(line -> line.matches("\\./jamo (eval|check) .*"))
            .map(line -> Arrays.stream(line.split(" ")).skip(1))
            .map(words -> words.map(word -> word.contains("/") ? checkout.resolve(word) : word))
            .map(words -> Run.jamo(words.toArray()));
    assertThat(examples).hasSize(2).allMatch(run -> run.status() == 0 && !run.out().isEmpty());
  }

  @Test
  void checkGivesThePapersTable() {
    Path udt = Path.of(System.getenv().getOrDefault("JAMO_DATA", "data"), "udt-v2.0");
    assumeTrue(Files.exists(udt));
    Run run =
        Run.jamo(
            "check",
            udt.resolve("ko-universal-train.conll"),
            udt.resolve("ko-universal-test.conll"));
    assertThat(squeezed(run))
        .contains(
            " projective 5425\n",
            "non-projective 12\n",
            "Hangul syllables 1315\n",
            "Korean letters 48\n",
            "in both 146 of 299");
  }
}
