package org.jamoparser;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.jamoparser.core.io.FileErrors;
import org.jamoparser.internal.pipeline.Presplit;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.internal.text.TextSentence;
import org.jspecify.annotations.Nullable;

/**
 * Reads the formats that go by lines. It does not use {@code readLine}, which has no limit and
 * drops the line ends that offsets have to count.
 */
final class LineReader {
  private final Reader reader;
  private final TextSource source;
  private final String place;
  private final Segmenter segmenter;
  private final char[] block = new char[1024];
  private int next;
  private int filled;

  // What has been read before the next line.
  private long lines;
  private long units;
  private long codePoints;

  /** The line where the latest sentence starts. */
  long sentenceLine;

  LineReader(Reader reader, TextSource source, Segmenter segmenter) {
    this.reader = reader;
    this.source = source;
    this.place = source.name + ":";
    this.segmenter = segmenter;
  }

  /** Returns the next sentence, or null at the end. */
  @Nullable TextSentence next() {
    return source.format == InputFormat.VERTICAL ? nextVertical() : nextLine();
  }

  private @Nullable TextSentence nextVertical() {
    List<String> forms = new ArrayList<>();
    for (int length = -1; peek() >= 0; ) {
      String form = readLine().strip().split("\t", 2)[0].strip();
      readLineEnd();
      if (!form.isEmpty()) {
        sentenceLine = forms.isEmpty() ? lines : sentenceLine;
        length += form.length() + 1;
        Presplit.checkLength(length, place, sentenceLine);
        forms.add(form);
      } else if (!forms.isEmpty()) {
        break;
      }
    }
    Presplit.checkSize(forms.size(), place, sentenceLine);
    return forms.isEmpty() ? null : Presplit.join(forms);
  }

  private @Nullable TextSentence nextLine() {
    StringBuilder blankLines = new StringBuilder();
    while (peek() >= 0) {
      String line = readLine();
      String end = readLineEnd();
      long lineStart = units;
      long lineCodePointStart = codePoints;
      units += line.length() + end.length();
      codePoints += line.codePointCount(0, line.length()) + end.length();
      TextSentence split =
          source.format == InputFormat.LINES
              ? segmenter.tokens(line)
              : Segmenter.splitAtSpaces(line);
      if (split.size() > 0) {
        Presplit.checkSize(split.size(), place, lines);
        int textEnd = (int) split.start() + split.text().length();
        sentenceLine = lines;
        String before = blankLines.append(line, 0, (int) split.start()).toString();
        return split.moved(
            before, line.substring(textEnd) + end, lineStart, lineCodePointStart, false);
      }
      if (blankLines.length() < Presplit.MAX_LENGTH) {
        blankLines.append(line).append(end);
      }
    }
    return null;
  }

  private String readLine() {
    lines++;
    StringBuilder line = new StringBuilder();
    for (int c = peek(); c >= 0 && c != '\n' && c != '\r'; c = peek()) {
      Presplit.checkLength(line.length() + 1, place, lines);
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
      throw FileErrors.cannot("read " + source.name, e);
    }
    return filled < 0 ? -1 : block[next];
  }
}
