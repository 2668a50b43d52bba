package org.jamoparser.cli;

import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jamoparser.InputFormat;
import org.jamoparser.TextSource;
import org.jamoparser.cli.table.Table;
import org.jamoparser.cli.table.TableFormat;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.io.FileErrors;
import org.jamoparser.core.io.TextFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** What {@code parse} reads, as a picocli mixin: text, or tables. */
final class InputOptions {
  private static final Path STANDARD_INPUT = Path.of("-");

  @Parameters(
      paramLabel = "FILE",
      description = "What to parse, plain, .gz or .xz; none, or -, is standard input.")
  List<Path> files = new ArrayList<>();

  /** An {@link InputFormat} or a {@link TableFormat}. */
  @Option(
      names = "--input",
      paramLabel = "FORMAT",
      converter = FormatConverter.class,
      description =
          "text; documents, a text a line; lines, a sentence a line; tokens, the same split at spaces; vertical, a token a line; conllu; or a table: csv, tsv or jsonl (default: by the file's name, otherwise text).")
  @Nullable Object format;

  @Option(
      names = "--field",
      paramLabel = "NAME",
      description = "The field of a table to parse (default: text).")
  @Nullable String field;

  @Option(names = "--unquoted", description = "Quotation marks in a table are part of its text.")
  boolean unquoted;

  @Mixin EncodingOption encoding = new EncodingOption();

  static final class FormatConverter implements ITypeConverter<Object> {
    @Override
    public Object convert(String name) {
      List<Object> all =
          Stream.<Object>concat(Stream.of(InputFormat.values()), Stream.of(TableFormat.values()))
              .toList();
      return all.stream()
          .filter(format -> format.toString().equalsIgnoreCase(name))
          .findFirst()
          .orElseThrow(
              () ->
                  new TypeConversionException(
                      "expected one of "
                          + all.toString().toLowerCase(Locale.ROOT)
                          + " but was '"
                          + name
                          + "'"));
    }
  }

  /** The files that are read, each of which must be readable. */
  List<Path> paths() {
    named().stream()
        .filter(file -> !file.equals(STANDARD_INPUT))
        .forEach(FileErrors::requireReadable);
    return named().stream()
        .map(file -> file.equals(STANDARD_INPUT) ? Path.of("/dev/stdin") : file)
        .toList();
  }

  boolean areTables() {
    long tables = named().stream().filter(file -> tableFormat(file).isPresent()).count();
    if (tables > 0 && tables < named().size()) {
      throw new JamoException(
          "some of these files are tables and some are not; parse them apart, or give --input");
    } else if (tables == 0 && (field != null || unquoted)) {
      throw new JamoException(
          "--field and --unquoted are for tables; add --input csv, tsv or jsonl");
    }
    return tables > 0;
  }

  List<TextSource> texts(InputStream standardInput) {
    List<TextSource> sources = new ArrayList<>();
    for (Path file : named()) {
      TextSource source =
          file.equals(STANDARD_INPUT)
              ? TextSource.of(standardInput, encoding.charset, name(file))
              : TextSource.of(file, encoding.charset);
      sources.add(format instanceof InputFormat given ? source.as(given) : source);
    }
    return sources;
  }

  List<Table> tables(InputStream standardInput) {
    List<Table> tables = new ArrayList<>();
    for (Path file : named()) {
      Supplier<Reader> opener =
          () ->
              file.equals(STANDARD_INPUT)
                  ? TextFiles.open(standardInput, name(file), encoding.charset)
                  : TextFiles.open(file, encoding.charset);
      tables.add(new Table(name(file), opener, tableFormat(file).orElseThrow(), field, !unquoted));
    }
    return tables;
  }

  private Optional<TableFormat> tableFormat(Path file) {
    return format == null
        ? TableFormat.of(file)
        : Optional.of(format).filter(TableFormat.class::isInstance).map(TableFormat.class::cast);
  }

  private List<Path> named() {
    return files.isEmpty() ? List.of(STANDARD_INPUT) : files;
  }

  private static String name(Path file) {
    return file.equals(STANDARD_INPUT) ? "standard input" : file.toString();
  }
}
