package org.jamoparser.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.jamoparser.Parser;
import org.jamoparser.PlainFormat;
import org.jamoparser.core.model.ModelFile;
import org.jamoparser.core.morph.MorphemeColumns;
import org.jamoparser.core.treebank.Treebank;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;
import org.jamoparser.internal.engine.Analysis;
import org.jamoparser.internal.pipeline.Pipeline;
import org.jamoparser.internal.text.TextSentence;
import org.jamoparser.train.config.Config;
import org.jamoparser.train.data.DataFiles;
import org.jamoparser.train.yaml.ConfigLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.ObjectMapper;

/** Files that a release wrote must keep working. A new format adds a folder and changes none. */
class ReleasedFormatTest {
  private static final Path FILES =
      Path.of(System.getProperty("jamo.checkout"), "parser-train/src/test/resources/format-1");

  @TempDir Path run;

  @ParameterizedTest
  @ValueSource(strings = {"biaffine", "transition"})
  void aModelStillGivesItsAnalyses(String name) throws IOException {
    Pipeline pipeline = Pipeline.of(ModelFile.read(unpack(name, "model.jamo")));
    List<TreebankSentence> expected =
        Treebank.read(FILES.resolve(name).resolve("parsed.conllu"), UTF_8);
    assertThat(expected).hasSizeGreaterThan(5);
    for (TreebankSentence sentence : expected) {
      TextSentence text = pipeline.segmenter().tokens(sentence.text());
      assertThat(text.forms()).isEqualTo(sentence.forms());
      Analysis analysis = pipeline.analyse(List.of(text)).get(0);
      assertThat(analysis.heads()).isEqualTo(sentence.heads());
      assertThat(analysis.labels()).isEqualTo(sentence.words().stream().map(Word::label).toList());
      assertThat(analysis.upos()).isEqualTo(sentence.words().stream().map(Word::upos).toList());
      assertThat(analysis.morphemes())
          .map(MorphemeColumns::lemma)
          .isEqualTo(sentence.words().stream().map(Word::lemma).toList());
      assertThat(analysis.morphemes())
          .map(MorphemeColumns::xpos)
          .isEqualTo(sentence.words().stream().map(Word::xpos).toList());
    }
  }

  /** The cuts are those of the release that wrote the file, its missed end included. */
  @Test
  void aSegmenterKeepsItsOwnWeights() throws IOException {
    Parser parser = Parser.load(unpack("biaffine", "model.jamo"));
    String text = "동생이 책을 읽었다 비가 많이 온다 밥을 먹었어요 나는 사과(배)를 샀다... 정말 좋다!학교에 갔다";
    assertThat(PlainFormat.HORIZONTAL.format(parser.parse(text)).lines())
        .containsExactly(
            "동생이 책을 읽었다", "비가 많이 온다 밥을 먹었어요", "나는 사과 ( 배 ) 를 샀다 ...", "정말 좋다 !", "학교에 갔다");
    assertThat(parser.parseSentence("동생이책을읽었다").tokens()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"biaffine", "transition"})
  void aCheckpointStillResumes(String name) throws IOException {
    unpack(name, "checkpoint.jamo");
    unpack(name, "model.jamo");
    Path file = FILES.resolve(name + ".yaml");
    Config config = ConfigLoader.load(file, List.of("epochs=41"), Config.class);
    Trainer.train(config, new DataFiles(FILES, file), run, true, (epoch, tokens) -> epoch == 41);
    List<String> lines = Files.readAllLines(run.resolve("metrics.jsonl"));
    assertThat(lines).hasSize(41);
    assertThat(devLas(lines.get(40)))
        .isGreaterThan(60)
        .isCloseTo(devLas(lines.get(39)), within(10.0));
  }

  private static double devLas(String line) throws IOException {
    return new ObjectMapper().readTree(line).get("dev_las").asDouble();
  }

  private Path unpack(String name, String file) throws IOException {
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(FILES.resolve(name).resolve(file + ".gz")))) {
      Files.copy(in, run.resolve(file));
    }
    return run.resolve(file);
  }
}
