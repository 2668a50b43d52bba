package org.jamoparser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringReader;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.MorphemeLexicon;
import org.jamoparser.internal.engine.Analysis;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** The writers, on analyses that are given and not predicted. */
class OutputTest {
  private static final Analysis READ =
      new Analysis(
          List.of(),
          new int[] {3, 3, 0},
          List.of("discourse", "obj", "root"),
          new float[] {0.0504f, 0.9996f, 1},
          List.of("SYM", "NOUN", "VERB"),
          List.of(
              List.of(new Morph("😀", "SW", 0, 2)),
              List.of(new Morph("책", "NNG", 0, 1), new Morph("을", "JKO", 1, 2)),
              List.of(new Morph("읽", "VV", 0, 1), new Morph("어", "EF", 1, 2))),
          MorphemeLexicon.EMPTY);
  private static final List<Sentence> FULL =
      parsed(InputFormat.TOKENS, "\n😀 책을\u00a0\t읽어\r\n", READ);

  private static SentenceReader open(InputFormat format, String text) {
    return new SentenceReader(
        List.of(TextSource.of(new StringReader(text), "in").as(format)), null);
  }

  /** Gives the analysis the forms of the text. */
  private static List<Sentence> parsed(InputFormat format, String text, Analysis given) {
    InputSentence input = open(format, text).readBatch().sentences.get(0);
    Analysis analysis =
        new Analysis(
            input.text().forms(),
            given.heads(),
            given.labels(),
            given.confidences(),
            given.upos(),
            given.morphemes(),
            given.lexicon());
    return List.of(new Sentence(input, analysis));
  }

  /** As from a transition model that does not tag. */
  private static Analysis bare(int... heads) {
    float[] none = new float[heads.length];
    Arrays.fill(none, Float.NaN);
    return new Analysis(
        List.of(),
        heads,
        Collections.nCopies(heads.length, "dep"),
        none,
        Collections.nCopies(heads.length, ""),
        Collections.nCopies(heads.length, List.of()),
        MorphemeLexicon.EMPTY);
  }

  private static Document xml(String svg) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new InputSource(new StringReader(svg)));
  }

  @Test
  void conlluCountsCodePointsAndSpellsOutSpaces() {
    assertThat(OutputFormat.CONLLU.format(FULL))
        .isEqualTo(
            """
            # sent_id = 1
            # line = 2
            # text = 😀 책을 읽어
            1\t😀\t😀\tSYM\tSW\t_\t3\tdiscourse\t_\tConfidence=0.050|SpacesBefore=\\n|TokenRange=1:2
            2\t책을\t책+을\tNOUN\tNNG+JKO\t_\t3\tobj\t_\tConfidence=1.000|SpacesAfter=\\u00A0\\t|TokenRange=3:5
            3\t읽어\t읽+어\tVERB\tVV+EF\t_\t0\troot\t_\tConfidence=1.000|SpacesAfter=\\r\\n|TokenRange=7:9

            """);
  }

  @Test
  void whatAModelLacksIsLeftOut() throws Exception {
    List<Sentence> sentence = parsed(InputFormat.TOKENS, "말", bare(0));
    assertThat(OutputFormat.CONLLU.format(sentence))
        .endsWith("1\t말\t_\tX\t_\t_\t0\tdep\t_\tSpaceAfter=No|TokenRange=0:1\n\n");
    assertThat(OutputFormat.JSONL.format(sentence))
        .endsWith(
            "[{\"id\":1,\"form\":\"말\",\"start\":0,\"end\":1,\"head\":0,\"label\":\"dep\"}]}\n");
    assertThat(xml(OutputFormat.SVG.format(sentence)).getElementsByTagName("text").getLength())
        .isEqualTo(2);
  }

  @Test
  void aTreebankKeepsAllButItsOldTreeAndMarksWhatIsNotPredicted() {
    String treebank =
        """
        # note = kept
        1-2\t#_\t_\t_\t_\t_\t_\t_\t_\tA=1
        1\t#\tlemma\tSYM\t_\tF=1\t0\told\t2:x\tB=2|Confidence=0.500
        1.1\tgap\t_\t_\t_\t_\t_\t_\t2:y\t_
        2\t10 000\t_\t_\t_\t_\t_\t_\t_\tConfidence=0.500

        """;
    assertThat(OutputFormat.CONLLU.format(parsed(InputFormat.CONLLU, treebank, bare(2, 0))))
        .isEqualTo(
            """
            # note = kept
            # not_predicted = LEMMA UPOS
            1-2\t#_\t_\t_\t_\t_\t_\t_\t_\tA=1
            1\t#\tlemma\tSYM\t_\tF=1\t2\tdep\t_\tB=2
            2\t10 000\t_\t_\t_\t_\t0\tdep\t_\t_

            """);
  }

  @Test
  void jsonListsMorphemesWithDictionaryForms() throws Exception {
    JsonNode sentence = new ObjectMapper().readTree(OutputFormat.JSONL.format(FULL));
    assertThat(sentence.get("text").asString()).isEqualTo("😀 책을\u00a0\t읽어");
    assertThat(sentence.get("line").asInt()).isEqualTo(2);
    assertThat(sentence.at("/tokens/2"))
        .hasToString(
            """
            {"id":3,"form":"읽어","start":7,"end":9,"upos":"VERB","head":0,"label":"root","confidence":1.0,\
            "morphemes":[{"form":"읽","tag":"VV","start":7,"end":8,"dictionary_form":"읽다"},\
            {"form":"어","tag":"EF","start":8,"end":9}]}\
            """);
  }

  @Test
  void theTerminalTreeAlignsWideCharacters() {
    assertThat(OutputFormat.TREE.format(FULL))
        .isEqualTo(
            """
            line 2: 😀 책을 읽어
            3 읽어     root        VERB  읽/VV + 어/EF
            ├─ 1 😀    discourse?  SYM   😀/SW
            └─ 2 책을  obj         NOUN  책/NNG + 을/JKO

            """);
  }

  @Test
  void markupAndControlCharactersStayText() throws Exception {
    String form = "</text><script>\"\\&" + (char) 27 + "[2J";
    List<Sentence> sentence = parsed(InputFormat.CONLLU, "1\t" + form + "\t_".repeat(8), bare(0));
    Document picture = xml(OutputFormat.SVG.format(sentence));
    assertThat(picture.getElementsByTagName("text").item(0).getTextContent())
        .isEqualTo(form.replace((char) 27, (char) 0xFFFD));
    assertThat(
            new ObjectMapper().readTree(OutputFormat.JSONL.format(sentence)).get("text").asString())
        .isEqualTo(form);
    assertThat(OutputFormat.TREE.format(sentence)).doesNotContain(String.valueOf((char) 27));
  }

  @Test
  void overlappingArcsNeverShareALevel() {
    Random random = new Random(1);
    int size = 40;
    int[] heads =
        IntStream.rangeClosed(1, size)
            .map(id -> id == size ? 0 : id + 1 + random.nextInt(size - id))
            .toArray();
    int[] levels =
        new ArcLayout(parsed(InputFormat.TOKENS, "말 ".repeat(size), bare(heads)).get(0)).levels;
    for (int left = 0; left < size; left++) {
      for (int right = left + 1; right < heads[left] - 1; right++) {
        assertThat(levels[right]).isNotEqualTo(levels[left]).isLessThan(levels[size - 1]);
      }
    }
  }

  @Test
  void theDeepestTreeIsDrawnInProportionateSpace() throws Exception {
    List<Sentence> chain =
        parsed(InputFormat.TOKENS, "말 ".repeat(2000), bare(IntStream.range(0, 2000).toArray()));
    assertThat(OutputFormat.TREE.format(chain)).hasLineCount(2002).hasSizeLessThan(300_000);
    assertThat(xml(OutputFormat.SVG.format(chain)).getElementsByTagName("g").getLength())
        .isEqualTo(4000);
  }

  @Test
  void aPictureHasALimit() {
    assertThatThrownBy(() -> open(InputFormat.TOKENS, "비가 온다\n".repeat(3000)).readPicture())
        .hasMessageContainingAll("at most 5000 tokens", "sentence 2501");
  }
}
