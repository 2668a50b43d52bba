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
 * @param field the one to parse; by default "text", or the only one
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
    String wanted =
        field != null ? field : names.size() == 1 && !isMisread(names) ? names.get(0) : "text";
    for (String each : names) {
      if (Normalizer.normalize(each, NFC).equals(Normalizer.normalize(wanted, NFC))) {
        return each;
      }
    }
    String found =
        names.stream()
            .limit(NAMES_SHOWN)
            .map(n -> "'%.40s'".formatted(n.replaceAll("\\p{Cntrl}", " ")))
            .collect(joining(", "));
    String cure =
        isMisread(names)
            ? "its first line must name the columns, with "
                + (format == TableFormat.CSV ? "commas" : "tabs")
                + " between them"
            : "name the one to parse with --field, or use --input text for a file that is no table";
    throw new JamoException(
        "%s has no field '%s', only %s; %s".formatted(name, wanted, found, cure));
  }

  /** A header that was split at the wrong character is one name with others in it. */
  private boolean isMisread(List<String> names) {
    return format != TableFormat.JSONL
        && names.size() == 1
        && names.get(0).matches("(?s).*[,;\t|].*");
  }

  JamoException fault(long line, String problem) {
    return new JamoException(name + ":" + line + ": " + problem);
  }
}
