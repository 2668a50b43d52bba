package org.jamoparser.cli.table;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.FieldModifier;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jamoparser.core.JamoException;
import org.jspecify.annotations.Nullable;

/**
 * The rows of CSV or TSV under its header. Blank rows count, except before the header and at the
 * end.
 */
final class DelimitedRows implements RowReader {
  private final Table table;
  private final Iterator<CsvRecord> records;
  private List<String> header = List.of();

  /** The header's names, made distinct. */
  private final List<String> names = new ArrayList<>();

  private String textField = "";
  private @Nullable CsvRecord ahead;
  private long blanksBefore;
  private long line;

  /** An empty field in quotation marks is how a table of one column writes an empty row. */
  private boolean sawQuotes;

  DelimitedRows(Table table, Reader text) {
    this.table = table;
    FieldModifier noteQuotes =
        new FieldModifier() {
          @Override
          public String modify(long startingLine, int index, boolean quoted, String field) {
            sawQuotes |= quoted;
            return field;
          }
        };
    records =
        CsvReader.builder()
            .fieldSeparator(table.format().separator())
            .quoteCharacter(table.quoted() ? '"' : '\uFFFF')
            .skipEmptyLines(false)
            .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
            .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
            .allowUnclosedQuote(false)
            .maxBufferSize(Table.LONGEST_ROW)
            .build(
                CsvRecordHandler.of(
                    limits ->
                        limits
                            .maxFieldSize(Table.LONGEST_ROW)
                            .maxRecordSize(Table.LONGEST_ROW)
                            .fieldModifier(noteQuotes)),
                text)
            .iterator();
  }

  @Override
  public @Nullable Row next(long number) {
    if (header.isEmpty() && !readHeader()) {
      return null;
    }
    CsvRecord record = ahead != null ? ahead : readFilled();
    if (record == null) {
      return null;
    }
    boolean blank = blanksBefore > 0;
    blanksBefore -= blank ? 1 : 0;
    ahead = blank ? record : null;
    List<String> values = blank ? List.of() : withoutTrailingBlanks(record.getFields());
    if (values.size() > names.size()) {
      throw table.fault(
          record.getStartingLineNumber(),
          "expected %d fields as in the header, found %d; put a field that holds the separator in quotation marks"
              .formatted(names.size(), values.size()));
    }
    ObjectNode fields = JsonNodeFactory.instance.objectNode();
    for (int i = 0; i < names.size(); i++) {
      fields.put(names.get(i), i < values.size() ? values.get(i) : "");
    }
    return new Row(number, table, header, fields, fields.path(textField).asText());
  }

  private boolean readHeader() {
    CsvRecord first = readFilled();
    if (first == null) {
      return false;
    }
    blanksBefore = 0;
    header = withoutTrailingBlanks(first.getFields());
    Set<String> taken = new HashSet<>();
    for (String given : header) {
      String name = given.strip();
      while (!taken.add(name)) {
        name += "." + (names.size() + 1);
      }
      names.add(name);
    }
    textField = table.textField(names);
    return true;
  }

  /** Reads on to a record that is not blank, and counts those that were. */
  private @Nullable CsvRecord readFilled() {
    try {
      for (sawQuotes = false; records.hasNext(); blanksBefore++) {
        CsvRecord record = records.next();
        line = record.getStartingLineNumber();
        if (sawQuotes || !withoutTrailingBlanks(record.getFields()).isEmpty()) {
          return record;
        }
      }
      return null;
    } catch (CsvParseException e) {
      if (e.getCause() instanceof JamoException unreadable) {
        throw unreadable;
      }
      throw new JamoException(
          "%s: the row after line %d has a stray quotation mark, or over %,d characters; if its marks are part of the text, use --unquoted"
              .formatted(table.name(), line, Table.LONGEST_ROW),
          e);
    }
  }

  private static List<String> withoutTrailingBlanks(List<String> values) {
    int size = values.size();
    while (size > 0 && values.get(size - 1).isEmpty()) {
      size--;
    }
    return values.subList(0, size);
  }
}
