package org.jamoparser.cli.input;

import java.io.IOException;
import java.io.Reader;
import java.util.function.Function;
import org.jamoparser.core.io.FileErrors;
import org.jamoparser.internal.pipeline.Presplit;
import org.jamoparser.internal.text.TextSentence;
import org.jspecify.annotations.Nullable;

/**
 * Reads a sentence a line. It does not use {@code readLine}, which has no limit and drops the line
 * ends that offsets have to count.
 */
final class LineSource implements Source {
  private final Reader reader;
  private final Origin origin;
  private final String place;
  private final Function<String, TextSentence> tokeniser;
  private final char[] block = new char[1024];
  private int next;
  private int filled;

  // What has been read before the next line.
  private long lines;
  private long units;
  private long codePoints;

  LineSource(Reader reader, Origin origin, Function<String, TextSentence> tokeniser) {
    this.reader = reader;
    this.origin = origin;
    this.place = origin.name + ":";
    this.tokeniser = tokeniser;
  }

  @Override
  public @Nullable Unparsed next() {
    StringBuilder blankLines = new StringBuilder();
    while (peek() >= 0) {
      lines++;
      String line = readLine();
      String end = readLineEnd();
      long lineStart = units;
      long lineCodePointStart = codePoints;
      units += line.length() + end.length();
      codePoints += line.codePointCount(0, line.length()) + end.length();
      TextSentence split = tokeniser.apply(line);
      if (split.size() > 0) {
        Presplit.checkSize(split.size(), place, lines);
        int textEnd = (int) split.start() + split.text().length();
        TextSentence placed =
            new TextSentence(
                split.text(),
                split.bounds(),
                blankLines.append(line, 0, (int) split.start()).toString(),
                line.substring(textEnd) + end,
                lineStart + split.start(),
                lineCodePointStart + split.codePointStart(),
                false,
                false);
        return origin.sentence(lines, placed, null);
      }
      if (blankLines.length() < Presplit.MAX_LENGTH) {
        blankLines.append(line).append(end);
      }
    }
    return null;
  }

  private String readLine() {
    StringBuilder line = new StringBuilder();
    for (int c = peek(); c >= 0 && c != '\n' && c != '\r'; c = peek()) {
      if (line.length() == Presplit.MAX_LENGTH) {
        throw Presplit.tooLong(place, lines);
      }
      line.append(block[next++]);
    }
    return line.toString();
  }

  private String readLineEnd() {
    if (skip('\r')) {
      return skip('\n') ? "\r\n" : "\r";
    }
    return skip('\n') ? "\n" : "";
  }

  private boolean skip(char expected) {
    boolean found = peek() == expected;
    next += found ? 1 : 0;
    return found;
  }

  private int peek() {
    try {
      while (next == filled) {
        next = 0;
        filled = reader.read(block);
      }
    } catch (IOException e) {
      throw FileErrors.cannot("read " + origin.name, e);
    }
    return filled < 0 ? -1 : block[next];
  }
}
