package org.jamoparser.internal.text;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Arrays;

/**
 * Reads text a run or a space at a time, never further than asked, and keeps it until released.
 * Positions count the characters kept, which are all but the excess of an overlong space.
 */
final class Input {
  /** The longest run without a space that is read at once, and so the longest token. */
  static final int MAX_RUN = 10_000;

  /**
   * White space is kept to rebuild the input, so a run of it needs a bound; no layout comes near
   * this one.
   */
  private static final int MAX_SPACE = 10_000;

  private static final int MAX_BLOCK = 8192;

  private final Reader reader;
  private final int maxSpace;
  private char[] block = new char[64];
  private int next;
  private int filled;
  private boolean ended;

  private char[] kept = new char[128];
  private long base;
  private int size;
  private long released;

  private long spaceStart;
  private long dropped;

  Input(Reader reader) {
    this.reader = reader;
    this.maxSpace = MAX_SPACE;
  }

  /** Drops no space, as the text is in memory anyway. */
  Input(String text) {
    this.reader = new StringReader(text);
    this.maxSpace = Integer.MAX_VALUE;
  }

  long position() {
    return base + size;
  }

  /** How many characters of white space were read and not kept. */
  long dropped() {
    return dropped;
  }

  boolean atEnd() {
    return peek() < 0;
  }

  /** Reads white space up to a visible character, or through one line break. */
  Gap readSpace() {
    for (int c = peek(); c >= 0; c = peek()) {
      if (!Spaces.separates(c) && !Spaces.isInvisible(c)) {
        return Gap.SPACE;
      }
      takeSpace();
      if (c == '\r' && peek() == '\n') {
        takeSpace();
      }

      if (Spaces.endsParagraph(c)) {
        return Gap.END;
      } else if (Spaces.endsLine(c)) {
        return Gap.LINE;
      }
    }
    return Gap.END;
  }

  /**
   * Reads on to the end of the run that began at {@code start}.
   *
   * @return false if it stopped at {@link #MAX_RUN} instead
   */
  boolean readRun(long start) {
    int c = peek();
    while (c >= 0
        && !Spaces.separates(c)
        && (position() - start < MAX_RUN || endsInHalfOfPair(c))) {
      take();
      c = peek();
    }
    spaceStart = position();
    return c < 0 || Spaces.separates(c);
  }

  /**
   * Loads the text from {@code start} on into the graphemes; a whole run, less any invisible end.
   */
  void load(long start, boolean whole, Graphemes graphemes) {
    int from = (int) (start - base);
    graphemes.load(kept, from, whole ? Spaces.visibleEnd(kept, from, size) : size);
  }

  char charAt(long position) {
    return kept[(int) (position - base)];
  }

  String text(long start, long end) {
    return end == start + 1 && kept[(int) (start - base)] == ' '
        ? " "
        : new String(kept, (int) (start - base), (int) (end - start));
  }

  /** Lets go of the text before a position. */
  void release(long position) {
    released = position;
  }

  private boolean endsInHalfOfPair(int following) {
    return Character.isSurrogatePair(kept[size - 1], (char) following);
  }

  /** Whether the present white space is so long that no more of it is kept. */
  boolean dropsSpace() {
    return position() - spaceStart >= maxSpace;
  }

  private void takeSpace() {
    if (dropsSpace()) {
      next++;
      dropped++;
    } else {
      take();
    }
  }

  private void take() {
    if (size == kept.length) {
      int from = (int) (released - base);
      size -= from;
      base = released;
      if (size > kept.length / 2) {
        kept = Arrays.copyOfRange(kept, from, from + 2 * kept.length);
      } else {
        System.arraycopy(kept, from, kept, 0, size);
      }
    }
    kept[size++] = block[next++];
  }

  private int peek() {
    return peek(0);
  }

  /** The unit so far beyond {@link #position}, or -1 if the input ends before it. */
  int peek(int ahead) {
    return next + ahead < filled || fill(ahead) ? block[next + ahead] : -1;
  }

  private boolean fill(int ahead) {
    if (ended) {
      return false;
    }
    char[] old = block;
    if (ahead >= old.length || (filled == old.length && filled < MAX_BLOCK)) {
      block = new char[2 * Math.max(ahead, old.length)];
    }
    filled -= next;
    System.arraycopy(old, next, block, 0, filled);
    next = 0;
    try {
      while (!ended && filled <= ahead) {
        int read = reader.read(block, filled, block.length - filled);
        ended = read < 0;
        filled += Math.max(0, read);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return !ended;
  }
}
