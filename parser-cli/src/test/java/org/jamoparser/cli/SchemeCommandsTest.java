package org.jamoparser.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.ObjectMapper;

class SchemeCommandsTest {
  private static final String KLUE =
      """
      ## one\t동생이 '책'을 읽었다.
      1\t동생이\t동생 이\tNNG+JKS\t3\tNP_SBJ
      2\t'책'을\t' 책 ' 을\tSS+NNG+SS+JKO\t3\tNP_OBJ
      3\t읽었다.\t읽 었 다 .\tVV+EP+EF+SF\t0\tVP
      """;

  @TempDir Path folder;

  @Test
  void klueIsScoredFromItsFileOrFromItsText() throws IOException {
    Path gold = Files.writeString(folder.resolve("gold.tsv"), KLUE);
    Path parsed = folder.resolve("parsed.conllu");
    Run.jamo("parse", "--scheme", "klue", "--input", "conllu", gold, "-o", parsed);
    assertThat(Run.jamo("eval", gold, parsed).out())
        .containsPattern("LAS +100.00")
        .doesNotContain("ECE");
    Run.withInput("동생이 '책'을 읽었다.", "parse", "--scheme", "klue", "-o", parsed);
    assertThat(Run.jamo("eval", gold, parsed).out())
        .containsPattern("XPOS +100.00")
        .containsPattern("LAS +100.00")
        .contains("ECE");
  }

  @Test
  void evalGivesTheCalibrationError() throws IOException {
    String tree =
        "1\t비\t_\t_\t_\t_\t%s\tx\t_\tConfidence=0.900\n2\t와\t_\t_\t_\t_\t%s\tx\t_\tConfidence=0.700\n";
    Path gold = Files.writeString(folder.resolve("gold"), tree.formatted(2, 0));
    Path wrong = Files.writeString(folder.resolve("wrong"), tree.formatted(0, 1));
    assertThat(Math.round(ece(gold, gold))).isEqualTo(20);
    assertThat(Math.round(ece(gold, wrong))).isEqualTo(80);
  }

  private static double ece(Path gold, Path system) throws IOException {
    return new ObjectMapper()
        .readTree(Run.jamo("eval", gold, system, "--json").out())
        .at("/all/ece")
        .asDouble();
  }

  @Test
  void aMissingSchemeIsOneError() {
    Run run = Run.withInput("비가 온다.", "parse", "--scheme", "penn");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err().strip())
        .isEqualTo("jamo: the model has no scheme 'penn'; it has ud, gsd, klue");
    assertThat(Run.jamo("info").out())
        .contains("schemes: ud gsd klue", "klue tokens: words")
        .doesNotContain("(inside)");
  }

  @Test
  void convertRedrawsATreebank() throws IOException {
    String tree =
        "# text = 가지 않다\n1\t가지\t가+지\tVERB\tVV+EC\t_\t0\troot\t_\t_\n2\t않다\t않+다\t%s\tVX+EF\t_\t1\t%s\t_\t_\n\n";
    Path file = Files.writeString(folder.resolve("gsd.conllu"), tree.formatted("VERB", "flat"));
    assertThat(Run.jamo("convert", "gsd-to-ud", file).out())
        .isEqualTo(tree.formatted("AUX", "aux"));
    assertThat(Run.jamo("convert", "gsd-to-ud", file, "-o", file).err())
        .contains("would replace an input");
    Path kaist =
        Files.writeString(folder.resolve("kaist.conllu"), "1\t비\t비\tNOUN\tncn\t_\t0\troot\t_\t_\n");
    Run refused = Run.jamo("convert", "gsd-to-ud", kaist);
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.err()).contains("kaist.conllu:1: gsd-to-ud needs Sejong's tags");
    Path config =
        Files.writeString(
            folder.resolve("run.yaml"),
            "data: {train: kaist.conllu, dev: gsd.conllu, convert: gsd-to-ud}");
    assertThat(Run.jamo("train", config, "--data", folder, "--out", folder.resolve("run")).err())
        .contains("kaist.conllu:1: gsd-to-ud needs Sejong's tags");
  }
}
