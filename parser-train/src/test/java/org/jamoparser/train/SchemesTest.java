package org.jamoparser.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.jamoparser.OutputFormat;
import org.jamoparser.Parser;
import org.jamoparser.Sentence;
import org.jamoparser.Token;
import org.jamoparser.core.scheme.Calibration;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.core.treebank.Treebank;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;
import org.jamoparser.train.data.Stranding;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The second scheme is the examples' text in whole words, each of which depends on the next. */
class SchemesTest extends TrainingRuns {
  private static final String CHAIN =
      "data.schemes=[{name: chain, train: chain-train.tsv, dev: chain-dev.tsv, tokens: words}]";
  private static final String TEXT = "동생이 새 책을 읽었다.";

  @BeforeEach
  void writeTheChains() throws IOException {
    for (String split : List.of("train", "dev")) {
      StringBuilder text = new StringBuilder();
      for (TreebankSentence sentence : examples(split)) {
        String[] words = sentence.text().split(" ", -1);
        for (int id = 1; id <= words.length; id++) {
          String arc = id == words.length ? "0\tLAST" : (id + 1) + "\tNEXT";
          text.append("%d\t%s\t_\t_\t%s\n".formatted(id, words[id - 1], arc));
        }
        text.append('\n');
      }
      Files.writeString(folder.resolve("chain-" + split + ".tsv"), text);
    }
  }

  private static List<TreebankSentence> examples(String split) {
    return Treebank.read(CHECKOUT.resolve("examples/tiny-" + split + ".conllu"), UTF_8);
  }

  private Parser parser(String run) {
    return Parser.load(folder.resolve(run).resolve("model.jamo"));
  }

  private static void assertChain(Parser parser) {
    Sentence sentence = parser.withScheme("chain").parseSentence(TEXT);
    assertThat(sentence.tokens())
        .map(
            token ->
                token.form() + " " + token.label() + " " + token.head().map(Token::id).orElse(0))
        .containsExactly("동생이 NEXT 2", "새 NEXT 3", "책을 NEXT 4", "읽었다. LAST 0");
  }

  @Test
  void schemesAreLearnedTogetherAndOutliveFineTuning() {
    train("both", TO_THE_END, "epochs=15", "data.scheme=tiny", CHAIN, "data.default_scheme=chain");
    assertThat(parser("both").schemes()).containsExactly("chain", "tiny");
    assertChain(parser("both"));
    assertThat(metrics("both", "dev_las_chain").get(14)).isGreaterThan(95);

    // The default scheme moves to the place of the first, and the morpheme layer stays.
    String words = "data={train: chain-train.tsv, dev: chain-dev.tsv}";
    train("still", TO_THE_END, "start_from=both/model.jamo", words, "epochs=1", "optimiser.rate=0");
    assertThat(model("still").schemes()).map(Scheme::name).containsExactly("chain", "tiny");
    for (String scheme : List.of("tiny", "chain")) {
      assertThat(conllu("still", scheme)).isEqualTo(conllu("both", scheme));
    }

    train("tuned", TO_THE_END, "start_from=both/model.jamo", "data.scheme=tiny", "epochs=10");
    assertThat(parser("tuned").schemes()).containsExactly("tiny", "chain");
    assertChain(parser("tuned"));
  }

  private String conllu(String run, String scheme) {
    return OutputFormat.CONLLU.format(parser(run).withScheme(scheme).parse(TEXT));
  }

  @Test
  void aTeacherTeachesASchemeThatHasHardlyAnyGold() throws IOException {
    train("teacher", TO_THE_END, "epochs=15", CHAIN);
    Files.writeString(
        folder.resolve("raw.txt"),
        examples("train").stream().map(TreebankSentence::text).collect(Collectors.joining("\n")));
    Files.writeString(folder.resolve("few.tsv"), "1\t비\t_\t_\t2\tNEXT\n2\t끝.\t_\t_\t0\tLAST\n");
    String[] sets = {"epochs=10", CHAIN, "data.schemes.0.train=few.tsv", "seed=2"};
    train("alone", TO_THE_END, sets);
    List<String> taught = new ArrayList<>(List.of(sets));
    taught.add("distillation={teachers: [teacher/model.jamo], text: [{file: raw.txt}]}");
    train("student", TO_THE_END, taught.toArray(String[]::new));
    assertThat(metrics("student", "dev_las_chain").get(9))
        .isGreaterThan(90)
        .isGreaterThan(metrics("alone", "dev_las_chain").get(9) + 10);
  }

  @Test
  void aNameGoesToAnUnnamedSchemeAndANewOneIsAdded() {
    train("old", TO_THE_END);
    assertThat(parser("old").schemes()).containsExactly("default");
    train(
        "new",
        TO_THE_END,
        "start_from=old/model.jamo",
        "data.scheme=tiny",
        CHAIN,
        "optimiser.rate=0");
    assertThat(parser("new").schemes()).containsExactly("tiny", "chain");
    assertThat(conllu("new", "tiny")).isEqualTo(conllu("old", "default"));
  }

  @Test
  void confidencesAreCalibratedOnlyOnEnoughUnseenWords() throws IOException {
    String dev = Files.readString(CHECKOUT.resolve("examples/tiny-dev.conllu"));
    String train = Files.readString(CHECKOUT.resolve("examples/tiny-train.conllu"));
    Files.writeString(folder.resolve("unseen.conllu"), dev.repeat(12));
    Files.writeString(folder.resolve("seen.conllu"), train.repeat(3));
    train("seen", TO_THE_END, "data.dev=seen.conllu");
    assertThat(model("seen").schemes().get(0).calibration()).isEqualTo(Calibration.NONE);
    train("unseen", TO_THE_END, "data.dev=unseen.conllu");
    assertThat(model("unseen").schemes().get(0).calibration()).isNotEqualTo(Calibration.NONE);
    assertThat(metrics("unseen", "calibration_error")).hasSize(3);
  }

  @Test
  void badSchemesAreRefused() {
    assertThatThrownBy(() -> train("a", TO_THE_END, "data.scheme=chain", CHAIN))
        .hasMessageContaining("must each name another scheme");
    assertThatThrownBy(() -> train("b", TO_THE_END, "data.default_scheme=ud"))
        .hasMessage("data.default_scheme: expected one of [default], found 'ud'");
    assertThatThrownBy(() -> train("c", TO_THE_END, "data.scheme=My/Own"))
        .hasMessageContaining("a scheme's name is");
    assertThatThrownBy(() -> train("d", TO_THE_END, CHAIN, "network.decoder=transition"))
        .hasMessageContaining("need 'network.decoder: biaffine'");
  }

  @Test
  void aCopulaIsCutOffItsNoun() {
    TreebankSentence tree =
        TreebankSentence.of(
            List.of(),
            List.of(
                new Word("의사인", "의사+이+ㄴ", "NOUN", "NNG+VCP+ETM", "_", 2, "acl", "_", "_"),
                new Word("친구였다", "친구+이+었+다", "NOUN", "NNG+VCP+EP+EF", "_", 0, "root", "_", "_"),
                new Word(".", ".", "PUNCT", "SF", "_", 2, "punct", "_", "_")));
    assertThat(Stranding.apply(tree, new SplittableRandom(1)).words())
        .map(word -> word.form() + " " + word.head() + " " + word.label())
        .containsExactly("의사 3 acl", "인 1 cop", "친구 0 root", "였다 3 cop", ". 3 punct");
  }
}
