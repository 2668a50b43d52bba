package org.jamoparser.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jamoparser.OutputFormat;
import org.jamoparser.Parser;
import org.jamoparser.Sentence;
import org.jamoparser.core.JamoException;
import org.jspecify.annotations.Nullable;

/** Parses rows in batches on several threads, and writes them in order, in bounded memory. */
public final class TableParser {
  /** In characters of text and other fields: about a thousand tokens. */
  private static final int FULL_BATCH = 4000;

  /** A text from this length on is written as it is parsed, since its result is many megabytes. */
  private static final int LONG_TEXT = 20_000;

  private final Parser parser;
  private final RowWriter writer;
  private final Writer out;
  private final int threads;
  private final ExecutorService pool;
  private final Deque<Future<String>> pending = new ArrayDeque<>();
  private List<Row> batch = new ArrayList<>();
  private int batchSize;
  private long rows;

  private TableParser(Parser parser, int threads, RowWriter writer, OutputStream out) {
    this.parser = parser;
    this.threads = threads;
    this.writer = writer;
    this.out = new OutputStreamWriter(out, UTF_8);
    pool = Executors.newFixedThreadPool(threads);
  }

  /** At a fault in the input, all the rows before it are written first. */
  public static void write(
      Parser parser, List<Table> tables, int threads, OutputFormat output, OutputStream out)
      throws IOException {
    TableParser run = new TableParser(parser, threads, new RowWriter(output), out);
    try {
      for (Table table : tables) {
        try (Reader text = table.opener().get()) {
          run.read(table.rows(text), text);
        }
      }
    } finally {
      run.pool.shutdownNow();
    }
  }

  private void read(RowReader reader, Reader text) throws IOException {
    for (Row row = next(reader); row != null; row = next(reader)) {
      if (row.text().length() >= LONG_TEXT) {
        drain();
        writer.write(row, parser.parse(new StringReader(row.text())).iterator(), out);
        continue;
      }
      batch.add(row);
      // Other fields cost memory alone, so they count for less.
      batchSize += row.text().length() + 1 + row.fields().toString().length() / 16;
      if (!text.ready()) {
        drain(); // Whoever fills the pipe may be waiting for these.
      } else if (batchSize >= FULL_BATCH) {
        submit();
        deliver(2 * threads);
      }
    }
    drain();
  }

  private @Nullable Row next(RowReader reader) throws IOException {
    try {
      Row row = reader.next(rows + 1);
      if (row != null) {
        rows++;
        out.write(writer.begin(row));
      }
      return row;
    } catch (JamoException e) {
      drain();
      throw e;
    }
  }

  private void submit() {
    List<Row> full = batch;
    pending.add(pool.submit(() -> render(full)));
    batch = new ArrayList<>();
    batchSize = 0;
  }

  private String render(List<Row> some) throws IOException {
    List<List<Sentence>> parsed = parser.parseAll(some.stream().map(Row::text).toList());
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < some.size(); i++) {
      writer.write(some.get(i), parsed.get(i).iterator(), text);
    }
    return text.toString();
  }

  private void drain() throws IOException {
    if (!batch.isEmpty()) {
      submit();
    }
    deliver(0);
    out.flush();
  }

  /** Writes finished batches until only {@code left} are pending. */
  private void deliver(int left) throws IOException {
    try {
      while (pending.size() > left) {
        out.write(pending.remove().get());
      }
    } catch (ExecutionException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }
}
