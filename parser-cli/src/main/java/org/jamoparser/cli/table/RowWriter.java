package org.jamoparser.cli.table;

import com.fasterxml.jackson.databind.JsonNode;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jamoparser.OutputFormat;
import org.jamoparser.Sentence;
import org.jamoparser.core.JamoException;
import org.jspecify.annotations.Nullable;

/** Writes a row with its analysis. Only {@link #begin} is not for several threads at once. */
final class RowWriter {
  private final OutputFormat output;

  /** The name of the field that is added. */
  private final String added;

  private @Nullable Row first;

  RowWriter(OutputFormat output) {
    if (output.drawsTrees()) {
      throw new JamoException(
          "a table has no picture; use --output jsonl, morphemes, spaced or conllu");
    }
    this.output = output;
    added = output == OutputFormat.JSONL ? "sentences" : output.name().toLowerCase(Locale.ROOT);
  }

  /** Checks each row in turn, and returns the header that must come before it, if any. */
  String begin(Row row) {
    if (output != OutputFormat.CONLLU && row.fields().has(added)) {
      throw new JamoException(
          "%s already has a field '%s', which the result would replace; rename it"
              .formatted(row.table().name(), added));
    }
    if (output == OutputFormat.JSONL || output == OutputFormat.CONLLU) {
      return "";
    } else if (first == null) {
      first = row;
      return row.header().isEmpty() ? "" : delimited(row, row.header().stream(), added);
    } else if (!row.header().equals(first.header())
        || row.table().format() != first.table().format()) {
      throw new JamoException(
          "%s has other columns than %s; parse them apart, or use --output jsonl"
              .formatted(row.table().name(), first.table().name()));
    }
    return "";
  }

  void write(Row row, Iterator<Sentence> sentences, Appendable out) throws IOException {
    switch (output) {
      case JSONL -> writeJson(row, sentences, out);
      case CONLLU -> writeConllu(row, sentences, out);
      default -> writeWithField(row, sentences, out);
    }
  }

  private void writeJson(Row row, Iterator<Sentence> sentences, Appendable out) throws IOException {
    String fields = row.fields().toString();
    out.append(fields, 0, fields.length() - 1).append(row.fields().isEmpty() ? "" : ",");
    out.append("\"sentences\":[");
    while (sentences.hasNext()) {
      out.append(formatted(sentences.next()).stripTrailing())
          .append(sentences.hasNext() ? "," : "");
    }
    out.append("]}\n");
  }

  /** CoNLL-U has no empty document, so a row with no text leaves nothing. */
  private void writeConllu(Row row, Iterator<Sentence> sentences, Appendable out)
      throws IOException {
    if (sentences.hasNext()) {
      out.append("# newdoc id = " + row.number() + "\n# fields = " + row.fields() + "\n");
    }
    while (sentences.hasNext()) {
      out.append(
          formatted(sentences.next()).replaceFirst("# sent_id = ", "$0" + row.number() + "-"));
    }
  }

  private void writeWithField(Row row, Iterator<Sentence> sentences, Appendable out)
      throws IOException {
    StringBuilder text = new StringBuilder();
    sentences.forEachRemaining(sentence -> output.append(sentence, text));
    String value =
        output == OutputFormat.MORPHEMES
            ? text.toString().strip().replace('\n', ' ')
            : text.toString();
    out.append(
        row.header().isEmpty()
            ? row.fields().deepCopy().put(added, value) + "\n"
            : delimited(row, row.fields().valueStream().map(JsonNode::asText), value));
  }

  private String formatted(Sentence sentence) {
    StringBuilder text = new StringBuilder();
    output.append(sentence, text);
    return text.toString();
  }

  private static String delimited(Row row, Stream<String> values, String last) {
    List<String> all = Stream.concat(values, Stream.of(last)).toList();
    if (!row.table().quoted() && row.table().format() == TableFormat.TSV) {
      return String.join("\t", all) + "\n";
    }
    StringWriter line = new StringWriter();
    CsvWriter.builder()
        .fieldSeparator(row.table().format().separator())
        .lineDelimiter(LineDelimiter.LF)
        .bufferSize(0)
        .build(line)
        .writeRecord(all);
    return line.toString();
  }
}
