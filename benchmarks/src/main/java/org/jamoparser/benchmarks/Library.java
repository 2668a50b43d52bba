package org.jamoparser.benchmarks;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jamoparser.Parser;
import org.jamoparser.Sentence;
import org.jamoparser.Token;

/** A user's program, run as a process of its own. It prints one figure. */
public final class Library {
  private Library() {}

  /**
   * {@code stream FILE} and {@code batch FILE} parse a text and print its number of morphemes.
   * {@code sentences FILE SECONDS} warms up for that long on the first half of the lines, and
   * prints the median seconds for a line of the second half.
   */
  public static void main(String[] args) throws IOException {
    Parser parser = Parser.load();
    Path file = Path.of(args[1]);
    switch (args[0]) {
      case "stream" -> {
        try (Reader text = Files.newBufferedReader(file)) {
          System.out.println(morphemes(parser.parse(text)));
        }
      }
      case "batch" ->
          System.out.println(
              morphemes(parser.parseAll(Files.readAllLines(file)).stream().flatMap(List::stream)));
      case "sentences" ->
          System.out.println(latency(parser, Files.readAllLines(file), Integer.parseInt(args[2])));
      default -> throw new IllegalArgumentException(args[0]);
    }
  }

  private static long morphemes(Stream<Sentence> sentences) {
    return sentences
        .flatMap(sentence -> sentence.tokens().stream())
        .map(Token::morphemes)
        .mapToLong(List::size)
        .sum();
  }

  private static double latency(Parser parser, List<String> lines, int warmUpSeconds) {
    int half = lines.size() / 2;
    long start = System.nanoTime();
    for (int i = 0; Timings.secondsSince(start) < warmUpSeconds; i++) {
      seconds(parser, lines.get(i % half));
    }
    return Timings.median(lines.stream().skip(half).mapToDouble(s -> seconds(parser, s)).toArray());
  }

  private static double seconds(Parser parser, String sentence) {
    return Timings.seconds(
        () -> {
          if (morphemes(parser.parse(sentence).stream()) == 0) {
            throw new IllegalStateException("no analysis of " + sentence);
          }
        });
  }
}
