package org.jamoparser.train.vectors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.jamoparser.core.JamoException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordVectorsTest {
  @TempDir Path folder;

  private WordVectors read(String text, int limit) throws IOException {
    return WordVectors.read(Files.writeString(folder.resolve("a.vec"), text), limit);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2 2\n학교 1 -2.5\n가 0 1e-2\n",
        "학교 1 -2.5\n가 0 1e-2",
        "\uFEFF2 2\r\n학교 1 -2.5 \r\n\r\n가\t0\t0.01 \r\n"
      })
  void readsEveryCommonLayout(String text) throws IOException {
    WordVectors table = read(text, 10);
    assertThat(table.keys()).containsExactly("학교", "가");
    assertThat(table.dimensions()).isEqualTo(2);
    assertThat(table.values()).containsExactly(1, -2.5f, 0, 0.01f);
  }

  @Test
  void keepsTheFirstOfEqualKeysAndStopsAtTheLimit() throws IOException {
    String decomposed = Normalizer.normalize("학교", Normalizer.Form.NFD);
    WordVectors table = read("9 1\n" + decomposed + " 1\n학교 2\n가 3\nnever read", 2);
    assertThat(table.keys()).containsExactly("학교", "가");
    assertThat(table.values()).containsExactly(1, 3);
  }

  @Test
  void readsCompressedFiles() throws IOException {
    Path file = folder.resolve("a.vec.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write("가 1 2\n".getBytes(UTF_8));
    }
    assertThat(WordVectors.read(file, 5).values()).containsExactly(1, 2);
  }

  @Test
  void writesFourDecimals() throws IOException {
    StringWriter out = new StringWriter();
    new WordVectors(List.of("가"), 4, new float[] {-0.00304f, 0.99999f, -1e-6f, 12.5f}).write(out);
    assertThat(out).hasToString("1 4\n가 -0.0030 1.0000 0.0000 12.5000\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "가 1 2;나 1|:2: expected a key and 2 numbers, found 1 fields",
        "가 1 0,5|:1: expected a finite number such as -0.25, found '0,5'",
        "가 NaN|:1: expected a finite number",
        "3 1;가 1|: cut short: its header promises 3 vectors, found 1",
        "가|:1: expected a key and its numbers",
        ";|: holds no vectors"
      })
  void faultsNameTheLine(String lines, String message) {
    assertThatThrownBy(() -> read(lines.replace(';', '\n'), 10))
        .isInstanceOf(JamoException.class)
        .hasMessageContaining("a.vec" + message);
  }
}
