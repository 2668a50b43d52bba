package org.jamoparser;

import java.io.IOException;
import java.io.Reader;
import java.util.Collections;
import java.util.Iterator;
import org.jamoparser.internal.pipeline.Presplit;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.internal.text.TextSentence;
import org.jspecify.annotations.Nullable;

/** Reads each line as a raw text of its own. A line may be of any length, as it is never held. */
final class DocumentReader {
  private final Reader reader;
  private final Segmenter segmenter;
  private final char[] block = new char[1024];
  private int next;
  private int filled;

  private Iterator<TextSentence> sentences = Collections.emptyIterator();
  private Line current = new Line(0, 0);
  private final StringBuilder blankLines = new StringBuilder();

  /** The line of the latest sentence. */
  long line;

  DocumentReader(Reader reader, Segmenter segmenter) {
    this.reader = reader;
    this.segmenter = segmenter;
  }

  /** Returns the next sentence, or null at the end. */
  @Nullable TextSentence next() {
    while (!sentences.hasNext()) {
      if (filled < 0) {
        return null;
      }
      blankLines.append(current.blank);
      blankLines.setLength(Math.min(blankLines.length(), Presplit.MAX_LENGTH));
      current =
          new Line(current.start + current.units, current.codePointStart + current.codePoints);
      sentences = segmenter.sentences(current);
      line++;
    }
    TextSentence sentence = sentences.next();
    String before = blankLines + sentence.spaceBefore();
    blankLines.setLength(0);
    current.blank.setLength(0);
    current.hasText = true;
    return sentence.moved(
        before,
        sentence.spaceAfter(),
        current.start,
        current.codePointStart,
        sentence.startsParagraph());
  }

  /** The input up to and including the next line end. */
  private final class Line extends Reader {
    final long start;
    final long codePointStart;
    long units;
    long codePoints;

    /** The start of the line, kept until it proves to hold a sentence. */
    final StringBuilder blank = new StringBuilder();

    boolean hasText;
    private char last;

    Line(long start, long codePointStart) {
      this.start = start;
      this.codePointStart = codePointStart;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      int count = 0;
      while (count < length && last != '\n' && (next < filled || (count == 0 && fill()))) {
        char c = block[next];
        if (last == '\r' && c != '\n') {
          break;
        }
        codePoints += Character.isSurrogatePair(last, c) ? 0 : 1;
        buffer[offset + count++] = c;
        last = c;
        next++;
      }
      units += count;
      if (!hasText && blank.length() < Presplit.MAX_LENGTH) {
        blank.append(buffer, offset, count);
      }
      return count == 0 ? -1 : count;
    }

    private boolean fill() throws IOException {
      while (next == filled) {
        next = 0;
        filled = reader.read(block);
      }
      return filled > 0;
    }

    @Override
    public void close() {}
  }
}
