package org.jamoparser.cli.table;

import static java.text.Normalizer.Form.NFC;
import static java.util.stream.Collectors.joining;

import java.io.Reader;
import java.text.Normalizer;
import java.util.List;
import java.util.function.Supplier;
import org.jamoparser.core.JamoException;
import org.jspecify.annotations.Nullable;

/**
 * A table to read.
 *
 * @param name what errors call it
 * @param field the one to parse; by default "text"
 * @param quoted false if quotation marks are ordinary characters
 */
public record Table(
    String name,
    Supplier<Reader> opener,
    TableFormat format,
    @Nullable String field,
    boolean quoted) {

  /** In characters: thirty of Excel's largest cells. */
  static final int LONGEST_ROW = 1_000_000;

  private static final int NAMES_SHOWN = 20;

  RowReader rows(Reader text) {
    return format == TableFormat.JSONL ? new JsonRows(this, text) : new DelimitedRows(this, text);
  }

  /** Which of the first row's names holds the text. */
  String textField(List<String> names) {
    String wanted = field == null ? "text" : field;
    if (names.contains(wanted)) {
      return wanted;
    }
    for (String each : names) {
      if (Normalizer.normalize(each, NFC).equalsIgnoreCase(Normalizer.normalize(wanted, NFC))) {
        return each;
      }
    }
    String found =
        names.stream()
            .limit(NAMES_SHOWN)
            .map(n -> "'%.40s'".formatted(n.replaceAll("\\p{Cntrl}", " ")))
            .collect(joining(", "));
    String header =
        format == TableFormat.JSONL
            ? ""
            : " (the first line must name the columns, with %s between them)"
                .formatted(format == TableFormat.CSV ? "commas" : "tabs");
    throw new JamoException(
        "%s has no field '%s', only %s%s; name the one to parse with --field, or use --input text for a file that is no table"
            .formatted(name, wanted, found, header));
  }

  JamoException fault(long line, String problem) {
    return new JamoException(name + ":" + line + ": " + problem);
  }
}
