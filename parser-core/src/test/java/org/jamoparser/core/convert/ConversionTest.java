package org.jamoparser.core.convert;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jamoparser.core.treebank.TreebankReader;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.TreebankWriter;
import org.jamoparser.core.treebank.Word;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The trees here are model-labelled, in GSD's manner. */
class ConversionTest {
  /**
   * A word is its form, lemma, XPOS, UPOS, head and label; no space follows a form with a tilde.
   */
  private static TreebankSentence tree(String words) {
    List<Word> parsed = new ArrayList<>();
    for (String word : words.split(" ; ", -1)) {
      String[] c = word.strip().split(" +", -1);
      String misc = c[0].endsWith("~") ? "SpaceAfter=No" : "_";
      int head = Integer.parseInt(c[4]);
      parsed.add(new Word(c[0].replace("~", ""), c[1], c[3], c[2], "_", head, c[5], "_", misc));
    }
    return TreebankSentence.of(List.of(), parsed);
  }

  private static String arcs(TreebankSentence tree) {
    return tree.words().stream()
        .map(word -> word.upos() + " " + word.head() + " " + word.label())
        .collect(Collectors.joining(" ; "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          새 새 MM DET 2 det ; 구매 구매 NNG NOUN 4 obj ; 규정을 규정+을 NNG+JKO NOUN 2 flat ; 만들었다 만들+었+다 VV+EP+EF VERB 0 root \
            | DET 2 det ; NOUN 3 compound ; NOUN 4 obj ; VERB 0 root
          학교에 학교+에 NNG+JKB ADV 2 advmod ; 가지 가+지 VV+EC VERB 0 root ; 않았다~ 않+았+다 VX+EP+EF VERB 2 flat ; . . SF PUNCT 3 punct \
            | NOUN 2 obl ; VERB 0 root ; AUX 2 aux ; PUNCT 2 punct
          30~ 30 SN NUM 4 obj ; %~ % SW SYM 1 punct ; 를 를 JKO ADP 1 obj ; 넘었다 넘+었+다 VV+EP+EF VERB 0 root \
            | NUM 2 nummod ; SYM 4 obj ; ADP 2 case ; VERB 0 root
          갈 가+ㄹ VV+ETM VERB 2 dep ; 수 수 NNB NOUN 3 nsubj ; 없다 없+다 VA+EF ADJ 0 root \
            | VERB 2 acl ; NOUN 3 nsubj ; ADJ 0 root
          먹은 먹+은 VV+ETM VERB 3 advcl ; 뒤에 뒤+에 NNG+JKB ADV 1 mark ; 잤다 자+았+다 VV+EP+EF VERB 0 root \
            | VERB 2 acl ; NOUN 3 obl ; VERB 0 root
          나는 나+는 NP+JX PRON 2 nsubj ; 씻고 씻+고 VV+EC VERB 0 root ; 잤다 자+았+다 VV+EP+EF VERB 2 conj \
            | PRON 3 nsubj ; VERB 3 advcl ; VERB 0 root
          코끼리는 코끼리+는 NNG+JX NOUN 3 nsubj ; 코가 코+가 NNG+JKS NOUN 3 nsubj ; 길다 길+다 VA+EF ADJ 0 root \
            | NOUN 3 nsubj:outer ; NOUN 3 nsubj ; ADJ 0 root
          사과~ 사과 NNG NOUN 5 obj ; , , SP PUNCT 1 punct ; 배 배 NNG NOUN 1 conj ; 주스를 주스+를 NNG+JKO NOUN 3 flat ; 샀다 사+았+다 VV+EP+EF VERB 0 root \
            | NOUN 5 obj ; PUNCT 4 punct ; NOUN 4 compound ; NOUN 1 conj ; VERB 0 root
          서울~ 서울 NNP NOUN 0 root ; (~ ( SS PUNCT 3 punct ; 옛 옛 MM NOUN 1 appos ; 한양~ 한양 NNP NOUN 1 flat ; )~ ) SS PUNCT 4 punct ; 이다 이+다 VCP+EF VERB 1 cop \
            | PROPN 0 root ; PUNCT 4 punct ; DET 4 det ; PROPN 1 appos ; PUNCT 4 punct ; AUX 1 cop
          "~ " SS PUNCT 3 punct ; 이 이 MM DET 3 det ; 책 책 NNG NOUN 0 root \
            | PUNCT 3 punct ; DET 3 det ; NOUN 0 root
          영화 영화 NNG NOUN 6 obj ; '~ ' SS PUNCT 3 punct ; 괴물~ 괴물 NNG NOUN 1 appos ; '~ ' SS PUNCT 3 punct ; 을 을 JKO ADP 1 case ; 봤다 보+았+다 VV+EP+EF VERB 0 root \
            | NOUN 3 compound ; PUNCT 3 punct ; NOUN 6 obj ; PUNCT 3 punct ; ADP 3 case ; VERB 0 root
          사과와 사과+와 NNG+JC NOUN 5 obj ; 여러 여러 MM ADJ 3 amod ; 배 배 NNG NOUN 1 conj ; 등을 등+을 NNB+JKO NOUN 3 flat ; 샀다 사+았+다 VV+EP+EF VERB 0 root \
            | NOUN 4 nmod ; DET 3 det ; NOUN 1 conj ; NOUN 5 obj ; VERB 0 root
          졌다는 지+었+다는 VV+EP+ETM VERB 3 ccomp ; 말을 말+을 NNG+JKO NOUN 3 obj ; 들었다 듣+었+다 VV+EP+EF VERB 0 root \
            | VERB 2 acl ; NOUN 3 obj ; VERB 0 root
          맛도 맛+도 NNG+JX NOUN 2 nsubj ; 좋고 좋+고 VA+EC ADJ 0 root ; 친절하다 친절+하+다 NNG+XSA+EF ADJ 2 conj \
            | NOUN 2 nsubj ; ADJ 3 advcl ; ADJ 0 root
          Let Let SL NOUN 0 root ; It It SL NOUN 1 flat ; Be Be SL NOUN 1 flat \
            | NOUN 0 root ; NOUN 1 flat ; NOUN 1 flat
          Let Let SL NOUN 0 root ; It It SL NOUN 1 flat ; Be를 Be+를 SL+JKO NOUN 1 flat \
            | NOUN 2 compound ; NOUN 3 compound ; NOUN 0 root
          """)
  void gsdBecomesWhatTheGuidelinesSay(String gsd, String expected) {
    assertThat(arcs(Conversion.GSD_TO_UD.apply(tree(gsd)))).isEqualTo(expected);
  }

  @Test
  void laterDependentsBecomeAChain() {
    TreebankSentence tree =
        tree(
            "밥을 _ _ NOUN 2 obj ; 먹고 _ _ VERB 0 root ; 싶지 _ _ AUX 2 aux ; 않다 _ _ AUX 2 aux ; . _ _ PUNCT 2 punct");
    assertThat(Conversion.HEAD_FINAL.apply(tree).heads()).containsExactly(2, 3, 4, 0, 4);
  }

  @ParameterizedTest
  @EnumSource
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD) // A cycle would hang it.
  void anyTreeStaysATreeOfTheSameWords(Conversion conversion) {
    List<String> words =
        List.of(
            "책 책 NNG NOUN",
            "책을 책+을 NNG+JKO NOUN",
            "읽지 읽+지 VV+EC VERB",
            "읽고 읽+고 VV+EC VERB",
            "않다 않+다 VX+EF VERB",
            "있다 있+다 VX+EF AUX",
            "를 를 JKO ADP",
            "이다 이+다 VCP+EF VERB",
            "3~ 3 SN NUM",
            "%~ % SW SYM",
            "(~ ( SS PUNCT",
            ")~ ) SS PUNCT",
            ", , SP PUNCT",
            "및 및 MAG CCONJ",
            "이 이 MM DET",
            "등 등 NNB NOUN",
            "책은 책+은 NNG+JX NOUN",
            "간다는 가+ㄴ다는 VV+ETM VERB",
            "Be Be SL NOUN",
            "잘 _ _ _");
    List<String> labels =
        List.of("flat conj nsubj obj appos case cop aux punct dep det cc ccomp advcl".split(" "));
    Random random = new Random(14);
    for (int trial = 0; trial < 20000; trial++) {
      List<Integer> order =
          new ArrayList<>(IntStream.range(0, 1 + random.nextInt(9)).boxed().toList());
      Collections.shuffle(order, random);
      String[] lines = new String[order.size()];
      for (int i = 0; i < lines.length; i++) {
        String arc =
            i == 0
                ? "0 root"
                : (order.get(random.nextInt(i)) + 1)
                    + " "
                    + labels.get(random.nextInt(labels.size()));
        lines[order.get(i)] = words.get(random.nextInt(words.size())) + " " + arc;
      }
      String given = String.join(" ; ", lines);
      StringBuilder text = new StringBuilder();
      TreebankWriter.append(conversion.apply(tree(given)), text);
      var reader = new TreebankReader(new BufferedReader(new StringReader(text.toString())), given);
      TreebankSentence result = Objects.requireNonNull(reader.nextTree());
      assertThat(result.forms()).isEqualTo(tree(given).forms());
      for (int w = 0; w < lines.length && conversion == Conversion.HEAD_FINAL; w++) {
        Word word = result.words().get(w);
        assertThat(word.head() == 0 || word.head() > w || word.upos().equals("PUNCT"))
            .as(given)
            .isTrue();
      }
    }
  }
}
