package org.jamoparser.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

class TablesTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String CSV = "id,text\n007,\"비가 온다.\n\"\"좋다\"\", 정말\"\n8,\n,\n9,책을 읽었다.\n";

  @TempDir Path folder;

  private Run parse(String name, String content, Object... options) throws IOException {
    Stream<Object> start = Stream.of("parse", Files.writeString(folder.resolve(name), content));
    return Run.jamo(Stream.concat(start, Stream.of(options)).toArray());
  }

  private static List<JsonNode> rows(Run run) throws IOException {
    assertThat(run.status()).as(run.err()).isZero();
    return JSON.readerFor(JsonNode.class).<JsonNode>readValues(run.out()).readAll();
  }

  @Test
  void theManualsExampleHolds() throws IOException {
    String[] blocks = Files.readString(Path.of("../docs/tables.md")).split("```\\w*\n", -1);
    Object[] options = blocks[3].strip().replaceFirst(".*reviews.csv ", "").split(" ", -1);

    assertThat(parse("reviews.csv", blocks[1], options).out()).isEqualTo(blocks[5]);
  }

  @Test
  void eachRowGetsWhatItsTextWouldAlone() throws IOException {
    List<JsonNode> rows = rows(parse("a.csv", CSV));

    assertThat(rows).map(row -> row.get("id").asString()).containsExactly("007", "8", "", "9");
    for (JsonNode row : rows) {
      assertThat(row.get("sentences"))
          .containsExactlyElementsOf(
              rows(Run.withInput(row.get("text").asString(), "parse", "--output", "jsonl")));
    }
  }

  @Test
  void manyRowsAndLongOnesStayInOrderOnSeveralThreads() throws IOException {
    String table =
        IntStream.range(0, 1500)
            .mapToObj(
                i ->
                    "{\"n\":%d,\"text\":\"%s\"}\n"
                        .formatted(i, (i + "번 버스가 온다. ").repeat(i == 700 ? 2000 : 1)))
            .collect(Collectors.joining());
    List<JsonNode> rows = rows(parse("a.jsonl", table, "--threads", 3, "--no-tree"));

    assertThat(rows).hasSize(1500);
    for (int i = 0; i < rows.size(); i++) {
      assertThat(rows.get(i).get("n").intValue()).isEqualTo(i);
      assertThat(rows.get(i).at("/sentences/0/text").asString()).startsWith(i + "번");
    }
    assertThat(rows.get(700).get("sentences")).hasSize(2000);
  }

  @Test
  void filesAsExcelSavesThemGiveTheSameRows() throws IOException {
    String clean = parse("a.csv", "id,text\n1,비가 온다\n2,\n").out();
    Path windows =
        Files.writeString(
            folder.resolve("b.csv"), "id,text\r\n1,비가 온다\r\n2,", Charset.forName("MS949"));
    Path unicode =
        Files.writeString(
            folder.resolve("c.txt"), "\uFEFFid\ttext\r\n1\t비가 온다\r\n2\t\r\n", UTF_16LE);

    assertThat(parse("D.CSV", "\uFEFFid, text,,\r\n1,비가 온다,,\r\n2\r\n,,,\r\n\r\n").out())
        .isEqualTo(clean);
    assertThat(Run.jamo("parse", windows).err()).contains("--encoding MS949");
    assertThat(Run.jamo("parse", windows, "--encoding", "MS949").out()).isEqualTo(clean);
    assertThat(Run.jamo("parse", unicode, "--input", "tsv", "--encoding", "UTF-16").out())
        .isEqualTo(clean);
  }

  @Test
  void jsonKeepsItsValuesAndOneColumnItsEmptyRows() throws IOException {
    String fields = "{\"id\":12345678901234567890123,\"price\":1.10,\"tags\":[null],\"text\":null";

    assertThat(parse("a.jsonl", fields + "}\n\n{}").out())
        .isEqualTo(fields + ",\"sentences\":[]}\n{\"sentences\":[]}\n");
    assertThat(rows(parse("a.csv", "TEXT\n비\n\n눈\n\"\"\n\n"))).hasSize(4);
    assertThat(parse("a.tsv", "text\n\"비\n", "--unquoted", "--output", "morphemes").out())
        .startsWith("text\tmorphemes\n\"비\t\"/SS");
  }

  @Test
  void conlluHasADocumentForEachTextAndDistinctIds() throws IOException {
    assertThat(
            parse("a.csv", CSV, "--output", "conllu")
                .out()
                .lines()
                .filter(line -> line.contains("id = ")))
        .doesNotHaveDuplicates()
        .contains("# newdoc id = 1", "# sent_id = 1-1", "# newdoc id = 4", "# sent_id = 4-1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a.csv   | id,review/1,비            | 0 | no field 'text', only 'id', 'review'
          a.csv   | 비가 온다/눈도 온다       | 0 | the first line must name the columns
          a.csv   | id;text/1;비              | 0 | with commas between them
          a.csv   | id,text/1,비/2,비,눈      | 1 | a.csv:3: expected 2 fields
          a.csv   | id,text/1,비/2,"비/3,눈   | 1 | after line 2 has a stray quotation mark
          a.tsv   | text/"비" 온다            | 0 | --unquoted
          a.csv   | text,sentences/비,1       | 0 | already has a field 'sentences'
          a.jsonl | {"text":"비"}/{"text":    | 1 | a.jsonl:2: expected one JSON object a line
          a.jsonl | {"text":["비"]}           | 0 | expected a string in 'text'
          a.xlsx  | PK                        | 0 | Excel workbook
          """)
  void aFaultIsNamedAfterTheRowsBeforeIt(String name, String content, int written, String cause)
      throws IOException {
    Run run = parse(name, content.replace('/', '\n'));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(cause);
    assertThat(run.out().lines()).hasSize(written);
  }

  @ParameterizedTest
  @CsvSource({"a.csv", "a.jsonl"})
  void aRowPastTheLimitIsRefused(String name) throws IOException {
    String start = name.endsWith("csv") ? "text\n" : "";

    assertThat(parse(name, start + "가".repeat(1_000_001)).err()).contains("1,000,000 characters");
  }
}
