package org.jamoparser.cli.input;

import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.jamoparser.core.io.FileErrors;
import org.jamoparser.core.io.TextFiles;
import org.jamoparser.internal.text.Segmenter;
import org.jspecify.annotations.Nullable;

/** The sentences of several files in turn, with one file open at a time. */
public final class FileSource implements Source, AutoCloseable {
  private static final Path STANDARD_INPUT = Path.of("-");

  private final Iterator<Path> files;
  private final InputStream standardInput;
  private final Charset charset;
  private final @Nullable InputFormat format;
  private final Segmenter segmenter;

  private Runnable beforeWaiting = () -> {};
  private @Nullable Origin origin;
  private @Nullable Source current;
  private @Nullable Reader openFile;

  /**
   * Opens nothing yet.
   *
   * @param files none, or one named "-", is standard input
   * @param format null to go by each file's name
   */
  public FileSource(
      List<Path> files,
      InputStream standardInput,
      Charset charset,
      @Nullable InputFormat format,
      Segmenter segmenter) {
    this.files = (files.isEmpty() ? List.of(STANDARD_INPUT) : files).iterator();
    this.standardInput = standardInput;
    this.charset = charset;
    this.format = format;
    this.segmenter = segmenter;
  }

  /** Returns where the text will come from, with a path for standard input too. */
  public static List<Path> locations(List<Path> files) {
    return (files.isEmpty() ? List.of(STANDARD_INPUT) : files)
        .stream().map(file -> file.equals(STANDARD_INPUT) ? Path.of("/dev/stdin") : file).toList();
  }

  public static void checkReadable(List<Path> files) {
    for (Path file : files) {
      if (!file.equals(STANDARD_INPUT)) {
        FileErrors.requireReadable(file);
      }
    }
  }

  /** Has {@link #next} run this action whenever it is about to wait for more input. */
  public void beforeWaiting(Runnable action) {
    beforeWaiting = action;
  }

  @Override
  public @Nullable Unparsed next() {
    Unparsed sentence = current == null ? null : current.next();
    while (sentence == null && files.hasNext()) {
      close();
      current = open(files.next());
      sentence = current.next();
    }
    return sentence;
  }

  private Source open(Path file) {
    boolean piped = file.equals(STANDARD_INPUT);
    String name = piped ? "standard input" : file.toString();
    openFile = piped ? null : TextFiles.open(file, charset);
    Reader reader = openFile != null ? openFile : TextFiles.open(standardInput, name, charset);
    origin = origin == null ? new Origin(name, files.hasNext()) : origin.then(name);
    InputFormat chosen = format == null ? InputFormat.ofFile(name) : format;
    return chosen.open(new Watched(reader), origin, segmenter);
  }

  @Override
  public void close() {
    try {
      if (openFile != null) {
        openFile.close();
      }
    } catch (IOException e) {
      throw FileErrors.cannot("close an input file", e);
    }
  }

  private final class Watched extends FilterReader {
    Watched(Reader in) {
      super(in);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      if (!in.ready()) {
        beforeWaiting.run();
      }
      return in.read(buffer, offset, length);
    }
  }
}
