package org.jamoparser.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  @ParameterizedTest
  @CsvSource({
    "frobnicate, 2, is not a command",
    "eval one, 2, jamo eval --help",
    "check a --encoding klingon, 2, expected an encoding such as UTF-8",
    "check 없는파일, 1, cannot read 없는파일: no such file",
    "check ., 1, cannot read ."
  })
  void aMistakeIsOneLine(String line, int status, String message) {
    Run run = Run.jamo((Object[]) line.split(" "));
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).startsWith("jamo: ").contains(message).hasLineCount(1);
  }

  @Test
  void helpIsAResult() {
    for (CommandName entry : CommandName.values()) {
      assertThat(Run.jamo("--help").out()).contains(entry.command());
      assertThat(Run.jamo(entry.command(), "-h").out()).contains("Usage: jamo " + entry.command());
    }
    assertThat(Run.jamo("download", "--help").out()).contains("jamo download", "klue-dp");
  }

  @ParameterizedTest
  @CsvSource({"Broken pipe, 141", "No space left on device, 1"})
  void aClosedPipeIsNoFailureButAFullDiskIs(String reason, int status) {
    OutputStream failing =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException(reason);
          }
        };
    assertThat(Main.run(new String[] {"--help"}, InputStream.nullInputStream(), failing))
        .isEqualTo(status);
  }
}
