package org.jamoparser.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.io.TextFiles;

/**
 * Text that does not repeat, so that no cache is flattered: a corpus's last distinct paragraphs.
 */
final class Texts {
  /** A file and its number of space-separated words. */
  record Text(Path file, long words) {}

  private static final Pattern SENTENCE_END = Pattern.compile("(?<=다\\.) ");

  private final Path corpus;
  private final Path folder;
  private final int megabyte;

  /** The corpus's distinct paragraphs, last first; read on first use. */
  private final List<String> paragraphs = new ArrayList<>();

  /** Sizes are in units of {@code megabyte} bytes, which a smoke test makes small. */
  Texts(Path corpus, Path folder, int megabyte) {
    this.corpus = corpus;
    this.folder = folder;
    this.megabyte = megabyte;
  }

  /** Paragraphs with a blank line between them. Ten megabytes are about a million words. */
  Text paragraphs(int megabytes) throws IOException {
    return write(megabytes + "mb.txt", last(megabytes), "\n\n");
  }

  /** The same paragraphs with only a space between them. */
  Text singleLine(int megabytes) throws IOException {
    return write(megabytes + "mb-line.txt", last(megabytes), " ");
  }

  /** The distinct sentences of so much text. */
  List<String> sentences(int megabytes) throws IOException {
    return last(megabytes).stream()
        .flatMap(SENTENCE_END::splitAsStream)
        .filter(sentence -> sentence.endsWith("다."))
        .distinct()
        .toList();
  }

  Text write(String name, List<String> parts, String separator) throws IOException {
    Path file = Files.writeString(folder.resolve(name), String.join(separator, parts) + "\n");
    return new Text(file, parts.stream().mapToLong(Texts::words).sum());
  }

  static int words(String text) {
    return new StringTokenizer(text).countTokens();
  }

  private List<String> last(int megabytes) throws IOException {
    if (paragraphs.isEmpty()) {
      read();
    }
    int count = 0;
    for (long bytes = 0; bytes < (long) megabytes * megabyte; count++) {
      if (count == paragraphs.size()) {
        throw new JamoException(corpus + " holds under " + megabytes + " MB of distinct text");
      }
      bytes += paragraphs.get(count).getBytes(UTF_8).length;
    }
    return paragraphs.subList(0, count);
  }

  private void read() throws IOException {
    Set<String> distinct = new LinkedHashSet<>();
    try (BufferedReader lines = TextFiles.open(corpus, UTF_8)) {
      lines.lines().filter(line -> !line.isBlank()).forEach(distinct::add);
    }
    paragraphs.addAll(distinct);
    Collections.reverse(paragraphs);
  }
}
