package org.jamoparser.core.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.jamoparser.core.treebank.Treebank;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EvaluationTest {
  /** Each sentence is "form/head/label ...". */
  private static List<TreebankSentence> trees(String... sentences) {
    List<TreebankSentence> trees = new ArrayList<>();
    for (String sentence : sentences) {
      List<Word> words =
          Arrays.stream(sentence.split(" "))
              .map(word -> word.split("/"))
              .map(c -> new Word(c[0], "_", "_", "_", "_", Integer.parseInt(c[1]), c[2], "_", "_"))
              .toList();
      trees.add(TreebankSentence.of(List.of(), words));
    }
    return trees;
  }

  @Test
  void theMetricsDifferOnPunctuationAndSubtypes() {
    var gold = trees("내/2/det:poss 책/0/root +/2/dep …」/2/punct");
    var system = trees("내/2/det 책/0/root +/2/dep …」/3/punct");
    assertThat(Evaluation.of(gold, system, Metric.UD).f1(Measure.LAS)).isEqualTo(75);
    Evaluation conllx = Evaluation.of(gold, system, Metric.CONLLX);
    assertThat(conllx.f1(Measure.UAS)).isEqualTo(100);
    assertThat(conllx.counts(Measure.LAS)).isEqualTo(new Counts(3, 3, 2));
    assertThat(conllx.byLabel())
        .containsEntry("det:poss", new Counts(1, 0, 0))
        .containsEntry("det", new Counts(0, 1, 0))
        .doesNotContainKey("punct");
  }

  @Test
  void anotherSplitIsScoredBySpan() {
    var gold = trees("비가/2/nsubj 온다/0/root ./2/punct", "참/2/advmod 춥다/0/root");
    var system = trees("비가/2/nsubj 온다./0/root 참/4/advmod 춥다/2/conj");
    Evaluation scores = Evaluation.of(gold, system, Metric.UD);
    assertThat(scores.counts(Measure.WORDS)).isEqualTo(new Counts(5, 4, 3));
    assertThat(scores.f1(Measure.SENTENCES)).isZero();
    assertThat(scores.bySentence(Measure.LAS))
        .containsExactly(new Counts(3, 2, 0), new Counts(2, 2, 1));
    assertThat(scores.only(sentence -> sentence.words().size() == 2).f1(Measure.LAS)).isEqualTo(50);
  }

  @Test
  void anotherTextIsRefused() {
    var gold = trees("비가/2/nsubj 온다/0/root");
    assertThatThrownBy(() -> Evaluation.of(gold, trees("비가/2/nsubj 왔다/0/root"), Metric.UD))
        .hasMessageContainingAll("gold goes on '온다'", "system goes on '왔다'");
    assertThatThrownBy(() -> Evaluation.of(gold, List.of(), Metric.UD))
        .hasMessageEndingWith("the system has no more text");
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.05, 0.3})
  void countsEqualTheOfficialScorers(double noise, @TempDir Path folder) throws Exception {
    assumeTrue(
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(directory -> new File(directory, "udeval").canExecute()),
        "udeval is not on the PATH");
    Path gold = Files.writeString(folder.resolve("gold"), randomTreebank(1, noise));
    Path system = Files.writeString(folder.resolve("system"), randomTreebank(2, noise));
    Process udeval =
        new ProcessBuilder("udeval", "--counts", gold.toString(), system.toString())
            .redirectErrorStream(true)
            .start();
    String table = new String(udeval.getInputStream().readAllBytes(), UTF_8);
    Map<String, String> official = new TreeMap<>();
    for (String row : table.replace(" ", "").toUpperCase(Locale.ROOT).lines().toList()) {
      official.put(row.replaceAll("\\|.*", ""), row);
    }
    Evaluation ours =
        Evaluation.of(
            Treebank.readTrees(gold, UTF_8), Treebank.readTrees(system, UTF_8), Metric.UD);
    for (Measure measure : Measure.values()) {
      Counts c = ours.counts(measure);
      assertThat(c.correct()).isPositive();
      assertThat(official.get(measure.name()))
          .as(table)
          .startsWith("%s|%d|%d|%d|".formatted(measure, c.correct(), c.gold(), c.system()));
    }
  }

  /** Always one text; {@code noise} moves cuts, and turns tokens into multiword ranges. */
  private static String randomTreebank(int seed, double noise) {
    Random text = new Random(0);
    Random own = new Random(seed);
    StringBuilder file = new StringBuilder();
    int id = 0;
    String form = "";
    for (int left = 6000; left >= 0; left--) {
      form += Character.toString('가' + text.nextInt(2000));
      boolean endsWord = (text.nextInt(3) == 0) ^ (own.nextDouble() < noise / 3);
      boolean endsSentence = (text.nextInt(6) == 0) ^ (own.nextDouble() < noise / 3);
      if (!endsWord && left > 0) {
        continue;
      }
      List<String> words = List.of(form);
      if (form.length() > 1 && own.nextDouble() < noise) {
        file.append("%d-%d\t%s%s\n".formatted(id + 1, id + 2, form, "\t_".repeat(8)));
        words = List.of(form.substring(0, 1), form.substring(1));
      }
      for (String word : words) {
        int head = id == 0 ? 0 : Math.max(1, id - own.nextInt(2));
        file.append(
            "%d\t%s\t%s\t%s\t%s\t_\t%d\t%s\t_\t_\n"
                .formatted(
                    ++id,
                    word,
                    pick(own, "_", "가", "나"),
                    pick(own, "NOUN", "VERB"),
                    pick(own, "NNG", "VV+EF"),
                    head,
                    pick(own, "acl", "acl:relcl", "obj")));
      }
      form = "";
      if (endsSentence || left == 0) {
        file.append('\n');
        id = 0;
      }
    }
    return file.toString();
  }

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
