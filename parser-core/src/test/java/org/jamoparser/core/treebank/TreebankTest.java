package org.jamoparser.core.treebank;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreebankTest {
  /** Model-labelled. A comma stands for a tab. */
  private static final String CLEAN =
      """
      # newdoc
      # sent_id = a
      # text = 난 갔다.
      1-2,난,_,_,_,_,_,_,_,_
      1,나,나,PRON,NP,Person=1,3,nsubj,3:nsubj,Gloss=I
      2,는,는,ADP,JX,_,1,case,1:case,_
      2.1,집에,집+에,ADV,NNG+JKB,_,_,_,3:obl,_
      3,갔다,가+았+다,VERB,VV+EP+EF,_,0,root,0:root,Note=x|SpaceAfter=No
      4,.,.,PUNCT,SF,_,3,punct,3:punct,_
      4.1,끝,_,_,_,_,_,_,_,_

      1,#,#,SYM,SW,_,0,root,_,_
      2,_,_,SYM,SW,_,1,dep,_,_
      3,+,+,SYM,SW,_,1,dep,_,_
      4,#여행,#+여행,NOUN,SW+NNG,_,1,dep,_,_
      5,10 000,10 000,NUM,SN,_,1,dep,_,_

      """
          .replace(',', '\t');

  @TempDir Path folder;

  private Path file(String text) throws IOException {
    return Files.writeString(folder.resolve("t.conllu"), text);
  }

  private static String written(List<TreebankSentence> sentences) {
    StringBuilder out = new StringBuilder();
    for (TreebankSentence sentence : sentences) {
      TreebankWriter.append(sentence, out);
    }
    return out.toString();
  }

  @Test
  void onlyWordsAreWordsAndOddFormsAreKept() throws IOException {
    List<TreebankSentence> read = Treebank.readTrees(file(CLEAN), UTF_8);
    assertThat(read.get(0).forms()).containsExactly("나", "는", "갔다", ".");
    assertThat(read.get(0).heads()).containsExactly(3, 1, 0, 3);
    assertThat(read.get(0).spelledText()).isEqualTo(read.get(0).text()).isEqualTo("난 갔다.");
    assertThat(read.get(1).forms()).containsExactly("#", "_", "+", "#여행", "10 000");
    assertThat(read).extracting(TreebankSentence::id).containsExactly("a", "");
    assertThat(read).extracting(TreebankSentence::line).containsExactly(4, 12);
    assertThat(written(read)).isEqualTo(CLEAN);
  }

  @Test
  void newWordsLeaveEveryOtherLineAlone() throws IOException {
    TreebankSentence first = Treebank.read(file(CLEAN), UTF_8).get(0);
    Word blank = new Word("가", "_", "_", "_", "_", Word.NO_HEAD, "_", "_", "_");
    String expected =
        CLEAN
            .substring(0, CLEAN.indexOf("\n\n") + 2)
            .replaceAll("(?m)^(\\d)\t.*$", "$1\t가" + "\t_".repeat(8));
    assertThat(written(List.of(first.withWords(List.of(blank, blank, blank, blank)))))
        .isEqualTo(expected);
    assertThat(Treebank.read(file(expected), UTF_8).get(0).heads()).containsOnly(Word.NO_HEAD);
  }

  @Test
  void untidyFilesReadAsTheCleanOne() throws IOException {
    for (String variant :
        List.of(
            "\uFEFF" + CLEAN,
            CLEAN.replace("\n", "\r\n"),
            CLEAN.strip(),
            "\n\n" + CLEAN.replace("\n\n", "\n\n \n\t\t\n"),
            CLEAN.replace("\n\n1", "\n\n\uFEFF1"),
            CLEAN.replace("\tdep\t_\t_", "\tdep \t\t"))) {
      assertThat(written(Treebank.readTrees(file(variant), UTF_8))).isEqualTo(CLEAN);
    }
  }

  @Test
  void windowsBytesNeedTheirEncoding() throws IOException {
    Charset windows = Charset.forName("MS949");
    Path file = Files.writeString(folder.resolve("w.conllu"), CLEAN, windows);
    assertThatThrownBy(() -> Treebank.read(file, UTF_8))
        .hasMessageContainingAll(file.toString(), "--encoding MS949");
    assertThat(written(Treebank.read(file, windows))).isEqualTo(CLEAN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          3,nsubj; 2,nsubj; 5; word 1 '나' is in a cycle
          0,root,0:root; 4,root,0:root; 8; word 3 '갔다' is in a cycle
          3,punct; 0,punct; 9; word 4 '.' is a second root, after word 3
          3,punct; 5,punct; 9; word 4 '.' has head 5
          3,punct; _,punct; 9; word 4 '.' has no head
          3,punct; -1,punct; 9; expected a word's number, 0 or _ as the head
          3,punct; 99999999999,punct; 9; expected a word's number, 0 or _ as the head
          ADP,JX; ADP; 6; expected 10 tab-separated columns, found 9: '2\\t는\\t는\\tADP
          2,는; 3,는; 6; expected word id 2
          2,는; 2,; 6; the form is empty
          1-2; 2-3; 4; a range must cover
          1-2; 1-9; 11; the sentence ends before word 9
          """)
  void aFaultNamesFileLineAndSentence(String from, String to, int line, String problem)
      throws IOException {
    Path file = file(CLEAN.replace(from.replace(',', '\t'), to.replace(',', '\t')));
    try (TreebankReader reader = TreebankReader.open(file, UTF_8)) {
      assertThatThrownBy(reader::nextTree)
          .hasMessageStartingWith(file + ":" + line + ": sentence a: " + problem);
      assertThat(reader.nextTree().forms()).startsWith("#", "_");
      assertThat(reader.nextTree()).isNull();
    }
  }

  @Test
  void aFileCutAfterItsCommentsIsRefused() throws IOException {
    Path file = file(CLEAN + "# sent_id = c\n");
    assertThatThrownBy(() -> Treebank.read(file, UTF_8))
        .hasMessageEndingWith("sentence c: the sentence ends before word 1");
  }

  @Test
  void anEndlessSentenceIsRefused() throws IOException {
    Path file = file("1.1\t가\t_\t_\t_\t_\t_\t_\t_\t_\n".repeat(100_005));
    assertThatThrownBy(() -> Treebank.read(file, UTF_8))
        .hasMessageContainingAll(":100001: ", "at most 100000 lines");
  }

  @Test
  void klueBecomesConllu() throws IOException {
    String klue =
        "## 주석 : ##\n## k-1\t비가 온다.\n1\t비가\t비\u00A0가\tNNG+JKS\t2\tNP_SBJ\n2\t온다.\t오 ㄴ다 .\tVV+EF+SF\t0\tVP\n";
    assertThat(written(Treebank.read(file(klue), UTF_8)))
        .isEqualTo(
            """
            ## 주석 : ##
            # sent_id = k-1
            # text = 비가 온다.
            1\t비가\t비+가\t_\tNNG+JKS\t_\t2\tNP_SBJ\t_\t_
            2\t온다.\t오+ㄴ다+.\t_\tVV+EF+SF\t_\t0\tVP\t_\t_

            """);
  }

  @Test
  void projectivityAgreesWithComparingEveryPairOfArcs() {
    Random random = new Random(1);
    for (int trial = 0; trial < 5000; trial++) {
      int n = 1 + random.nextInt(6);
      int[] heads = random.ints(n, 0, n + 1).toArray();
      boolean crossing = false;
      for (int a = 1; a <= n; a++) {
        for (int b = 1; b <= n; b++) {
          int left = Math.min(b, heads[b - 1]);
          int right = Math.max(a, heads[a - 1]);
          crossing |=
              Math.min(a, heads[a - 1]) < left && left < right && right < Math.max(b, heads[b - 1]);
        }
      }
      assertThat(Trees.isProjective(heads)).as("trial %d", trial).isEqualTo(!crossing);
    }
  }

  @ParameterizedTest
  @CsvSource({"ud-gsd-2.10/ko_gsd-ud-train.conllu", "udt-v2.0/ko-universal-train.conll"})
  void publicTreebanksComeBackByteForByte(String name) throws IOException {
    String data = System.getenv("JAMO_DATA");
    assumeTrue(data != null && Files.exists(Path.of(data, name)));
    Path file = Path.of(data, name);
    assertThat(written(Treebank.readTrees(file, UTF_8)).equals(Files.readString(file))).isTrue();
  }
}
