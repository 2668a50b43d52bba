package org.jamoparser.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jamoparser.train.vectors.WordVectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbedCommandTest {
  private static final String TEXT = "나는 학교에 갔다.\n어제. 비밀스러운 문장입니다.\n".repeat(3);

  @TempDir Path folder;
  private Path text;
  private Path vectors;

  @BeforeEach
  void writeText() throws IOException {
    text = Files.writeString(folder.resolve("text.txt"), TEXT);
    vectors = folder.resolve("words.vec");
  }

  @Test
  void leavesOutLinesThatHoldAnExcludedSentence() throws IOException {
    Path dev =
        Files.writeString(
            folder.resolve("dev.conllu"),
            """
            1\t비밀스러운\t_\tADJ\t_\t_\t2\tamod\t_\t_
            2\t문장입니다\t_\tNOUN\t_\t_\t0\troot\t_\t_

            """);
    assertThat(Run.jamo("embed", text, "-o", vectors, "--dimensions", 2).status()).isZero();
    assertThat(WordVectors.read(vectors, 99).keys()).contains("비밀스러운");

    Run run = Run.jamo("embed", text, "-o", vectors, "--dimensions", 2, "--exclude", dev);
    assertThat(run.status()).isZero();
    assertThat(run.out()).isEmpty();
    WordVectors table = WordVectors.read(vectors, 99);
    assertThat(table.keys()).containsExactlyInAnyOrder("나는", "학교에", "갔다", ".");
    assertThat(table.dimensions()).isEqualTo(2);
  }

  @Test
  void aFailedRunWritesNothing() {
    assertThat(Run.jamo("embed", text, "-o", vectors).err()).contains("too little text");
    assertThat(Run.jamo("embed", text, "-o", vectors, "--dimensions", 0).err())
        .contains("--dimensions: expected a number from 1 to 1000, found 0");
    assertThat(Run.jamo("embed", text, "gone.txt", "-o", vectors).err()).contains("gone.txt");
    assertThat(folder.toFile().list()).containsExactly("text.txt");
  }

  @Test
  void neverReplacesItsInput() {
    Run run = Run.jamo("embed", text, "-o", text, "--dimensions", 2);
    assertThat(run.status()).isEqualTo(1);
    assertThat(text).content(UTF_8).isEqualTo(TEXT);
  }
}
