package org.jamoparser.train.segment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jamoparser.core.treebank.Treebank;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.internal.text.TextSentence;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SegmenterTrainerTest {
  private static final Path EXAMPLES = Path.of(System.getProperty("jamo.checkout"), "examples");
  private static final List<TreebankSentence> TINY =
      Treebank.read(EXAMPLES.resolve("tiny-train.conllu"), UTF_8);
  private static final String TEXT = "비가 오면, 우산을 쓴다. 값이 3.5배 올랐니?";

  @Test
  void theSeedDecidesTheBytes() {
    byte[] bytes = SegmenterTrainer.train(TINY, List.of(), 1);
    assertThat(SegmenterTrainer.train(TINY, List.of(), 1)).isEqualTo(bytes);
    assertThat(SegmenterTrainer.train(TINY, List.of(), 2)).isNotEqualTo(bytes);
  }

  @Test
  void aToyTreebankIsEnough() {
    Segmenter segmenter = train(TINY, List.of());
    List<TreebankSentence> dev = Treebank.read(EXAMPLES.resolve("tiny-dev.conllu"), UTF_8);
    assertThat(cut(segmenter, textOf(dev)).stream().map(TextSentence::forms))
        .isEqualTo(dev.stream().map(TreebankSentence::forms).toList());
  }

  @Test
  void punctuationStaysOnIfTheTreebankLeavesItOnWhateverOthersDo() {
    List<TreebankSentence> glued =
        TINY.stream().map(sentence -> bare(List.of(sentence.text().split(" ")))).toList();
    assertThat(spaced(train(glued, TINY))).containsExactly("비가 오면, 우산을 쓴다.", "값이 3.5배 올랐니?");
  }

  @Test
  void aTreebankWithoutTextOrSpacingStillTeachesItsCuts() {
    List<TreebankSentence> forms = TINY.stream().map(sentence -> bare(sentence.forms())).toList();
    assertThat(spaced(train(forms, List.of())))
        .containsExactly("비가 오면 , 우산을 쓴다 .", "값이 3.5배 올랐니 ?");
  }

  @Test
  void oneOddSentenceGivesTheRulesAlone() {
    assertThat(spaced(train(List.of(bare(List.of("10 000", "_"))), List.of())))
        .last()
        .isEqualTo("값이 3.5배 올랐니 ?");
  }

  @ParameterizedTest
  @CsvSource({
    "밥을 먹는다, 밥을 먹자",
    "갔습니다, 갔잖아",
    "공부한다, 공부해",
    "본다, 볼래",
    "잡는다, 잡아",
    "학생이다, 학생이야",
    "된다, 돼"
  })
  void writtenEndingsAreRecastAsSpokenOnes(String written, String spoken) {
    Random random = new Random(1);
    assertThat(IntStream.range(0, 500).mapToObj(i -> SpokenEndings.recast(written, random)))
        .contains(spoken);
  }

  @Test
  void learnsGsdAndCarriesOverToOtherProse() {
    String data = System.getenv("JAMO_DATA");
    assumeTrue(data != null, "JAMO_DATA is not set");
    List<TreebankSentence> train =
        Treebank.read(Path.of(data, "ud-gsd-2.10/ko_gsd-ud-train.conllu"), UTF_8);
    Segmenter segmenter = train(train, List.of());
    List<TreebankSentence> dev =
        Treebank.read(Path.of(data, "ud-gsd-2.10/ko_gsd-ud-dev.conllu"), UTF_8);
    assertThat(sentenceF1(segmenter, dev)).isGreaterThan(0.945);
    assertThat(
            dev.stream()
                .filter(gold -> !segmenter.tokens(gold.text()).forms().equals(gold.forms())))
        .hasSizeLessThan(15);
    List<TreebankSentence> prose =
        Treebank.read(Path.of(data, "ud-kaist/ko_kaist-ud-dev.conllu"), UTF_8);
    assertThat(sentenceF1(segmenter, prose)).isGreaterThan(0.97);
  }

  private static double sentenceF1(Segmenter segmenter, List<TreebankSentence> gold) {
    Set<String> wanted = new HashSet<>();
    int start = 0;
    for (TreebankSentence sentence : gold) {
      wanted.add(start + " " + sentence.text());
      start += sentence.text().length() + 1;
    }
    List<TextSentence> found = cut(segmenter, textOf(gold));
    long right = found.stream().filter(s -> wanted.contains(s.start() + " " + s.text())).count();
    return 2.0 * right / (gold.size() + found.size());
  }

  static List<TextSentence> cut(Segmenter segmenter, String text) {
    List<TextSentence> sentences = new ArrayList<>();
    segmenter.sentences(new StringReader(text)).forEachRemaining(sentences::add);
    return sentences;
  }

  private static Segmenter train(List<TreebankSentence> treebank, List<TreebankSentence> others) {
    return Segmenter.fromBytes(SegmenterTrainer.train(treebank, others, 1));
  }

  private static List<String> spaced(Segmenter segmenter) {
    return cut(segmenter, TEXT).stream()
        .map(sentence -> String.join(" ", sentence.forms()))
        .toList();
  }

  private static String textOf(List<TreebankSentence> sentences) {
    return sentences.stream().map(TreebankSentence::text).collect(Collectors.joining(" "));
  }

  private static TreebankSentence bare(List<String> forms) {
    return TreebankSentence.of(
        List.of(),
        forms.stream().map(form -> new Word(form, "_", "_", "_", "_", 0, "_", "_", "_")).toList());
  }
}
