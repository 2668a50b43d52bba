package org.jamoparser.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** Where {@code jamo parse} reads and writes, and that it loses nothing there. */
@Timeout(60)
class FilesTest {
  private static final String RAIN = "비가 온다.\n";
  private static final String WORD = "%d\t%s\t_\t_\t_\t_\t_\t_\t_\t_\n";

  @TempDir Path folder;
  private Path input;

  @BeforeEach
  void writeInput() throws IOException {
    input = Files.writeString(folder.resolve("in.txt"), RAIN);
  }

  private static int status(ProcessBuilder command) throws Exception {
    Process process = command.start();
    try {
      return process.waitFor();
    } finally {
      process.destroyForcibly();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"/dev/stdout", "/dev/stderr", "-"})
  void aLogThatTheShellOpenedIsAppendedTo(String target) throws Exception {
    Path log = Files.writeString(folder.resolve("log"), "old\n");
    var command = Programs.jamo("128m", "parse", input, "-o", target).directory(folder.toFile());
    Redirect append = Redirect.appendTo(log.toFile());
    assertThat(
            status(
                target.endsWith("err")
                    ? command.redirectError(append)
                    : command.redirectOutput(append)))
        .isZero();
    assertThat(log).content(UTF_8).startsWith("old\n").contains("\troot\t");
  }

  @Test
  void anInputIsNeverReplaced() throws Exception {
    Path link = Files.createSymbolicLink(folder.resolve("link"), input);
    assertThat(Run.jamo("parse", input, "-o", link).err()).contains("would replace an input");
    assertThat(Run.jamo("parse", "--dictionary", input, "-o", input).status()).isEqualTo(1);
    assertThat(status(Programs.jamo("128m", "parse", "-o", input).redirectInput(input.toFile())))
        .isEqualTo(1);
    assertThat(input).content(UTF_8).isEqualTo(RAIN);
  }

  @Test
  @Timeout(20)
  void anInputIsNeverAppendedTo() throws Exception {
    var command = Programs.jamo("128m", "parse", input);
    assertThat(status(command.redirectOutput(Redirect.appendTo(input.toFile())))).isEqualTo(1);
    assertThat(input).content(UTF_8).isEqualTo(RAIN);
  }

  @Test
  void aBadByteIsNamedWithItsLine() throws IOException {
    var bytes = new ByteArrayOutputStream();
    bytes.write(("말\r\n" + " ".repeat(20_000) + "\n\r말").getBytes(UTF_8));
    bytes.write(0xFF);
    assertThat(Run.withInput(bytes.toByteArray(), "parse").err())
        .contains("standard input is not valid UTF-8 text at line 4 (byte 0xFF)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "xz"})
  void packedFilesAreReadLikePlainOnes(String ending) throws IOException {
    String treebank = Run.jamo("parse", input).out();
    Path packed = folder.resolve("in.conllu." + ending);
    try (OutputStream file = Files.newOutputStream(packed);
        OutputStream out =
            ending.equals("gz")
                ? new GZIPOutputStream(file)
                : new XZOutputStream(file, new LZMA2Options(0))) {
      out.write(treebank.getBytes(UTF_8));
    }
    assertThat(Run.jamo("parse", packed).out()).isEqualTo(treebank);
    assertThat(Run.jamo("check", packed).status()).isZero();
    byte[] whole = Files.readAllBytes(packed);
    Files.write(packed, Arrays.copyOf(whole, whole.length - 5));
    assertThat(Run.jamo("parse", packed).err()).contains(packed + ": it is cut short");
  }

  @Test
  void aTreebankKeepsNothingOfItsOldTree() {
    String old =
        """
        1\t비가\t_\t_\t_\t_\t0\troot\t0:root\tConfidence=0.123|Note=mine
        1.1\t것\t_\t_\t_\t_\t_\t_\t1:dep\t_
        2\t온다\t_\t_\t_\t_\t1\tdep\t1:dep\t_
        """;
    assertThat(Run.withInput(old, "parse", "--input", "conllu").out())
        .matches(
            "1\t.*\t2\tnsubj\t_\tConfidence=(?!0.123)[\\d.]{5}\\|Note=mine\n2\t.*\t0\troot\t_\t_\n\n");
  }

  @Test
  void aTreebankHasTheLimitsOfOtherSentences() {
    String first = WORD.formatted(1, "말") + "\n";
    Run run =
        Run.withInput(first + "#".repeat(100_001) + "\n" + first, "parse", "--input", "conllu");
    assertThat(run.err())
        .contains("standard input:3: expected a line of at most 100000 characters");
    assertThat(run.out()).hasLineCount(2);
    String half = "a".repeat(50_000);
    assertThat(
            Run.withInput(
                    WORD.formatted(1, half) + WORD.formatted(2, half), "parse", "--input", "conllu")
                .err())
        .contains("standard input:1: expected a sentence of at most 100000 characters");
  }
}
