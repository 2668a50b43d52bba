package org.jamoparser.cli.table;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.io.TextFiles;

/** The formats of a table. */
public enum TableFormat {
  CSV,
  TSV,
  JSONL;

  /** The format that a file's name stands for, under any {@code .gz} or {@code .xz}. */
  public static Optional<TableFormat> of(Path file) {
    String name = TextFiles.unpackedName(file.toString()).toUpperCase(Locale.ROOT);
    if (name.endsWith(".XLSX") || name.endsWith(".XLS")) {
      throw new JamoException(file + " is an Excel workbook; save it as \"CSV UTF-8\"");
    }
    return name.endsWith(".NDJSON")
        ? Optional.of(JSONL)
        : Stream.of(values()).filter(format -> name.endsWith("." + format)).findFirst();
  }

  char separator() {
    return this == CSV ? ',' : '\t';
  }
}
