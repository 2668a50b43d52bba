package org.jamoparser.train.vectors;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jamoparser.core.hangul.Normalisation;

/** Text as numbered word types. The types stay in memory; the tokens go to a temporary file. */
final class Corpus implements Closeable {
  /** In place of a type: the end of a line. */
  static final int BREAK = -1;

  /** Bounds memory. Words first met after this many are too rare to matter, and read as breaks. */
  static final int MAX_TYPES = 8_000_000;

  /** Longer runs are addresses or unspaced text, which occur once and would only cost memory. */
  private static final int MAX_WORD_LENGTH = 40;

  private static final int PASSAGE_TOKENS = 500;

  /** A distinct word. */
  static final class Type {
    final int id;
    final String form;
    long count;

    /** How many passages hold the word: unlike its count, one article cannot inflate this. */
    int spread;

    private long lastPassage = -1;

    private Type(int id, String form) {
      this.id = id;
      this.form = form;
    }
  }

  private final Map<String, Type> byForm = new HashMap<>();
  private final List<Type> types = new ArrayList<>();
  private final ByteBuffer buffer = ByteBuffer.allocate(1 << 20);
  private final FileChannel ids;
  private long tokens;

  Corpus() throws IOException {
    ids = FileChannel.open(Files.createTempFile("jamo-embed", ""), READ, WRITE, DELETE_ON_CLOSE);
  }

  void add(String line) {
    RoughTokens.split(Normalisation.fold(line), this::count);
    append(BREAK);
  }

  List<Type> types() {
    return types;
  }

  long tokens() {
    return tokens;
  }

  /** Gives the type of every token in order, with a {@link #BREAK} after each line. */
  void replay(IntConsumer visitor) throws IOException {
    flush();
    ids.position(0);
    while (ids.read(buffer) > 0) {
      for (buffer.flip(); buffer.remaining() >= Integer.BYTES; ) {
        visitor.accept(buffer.getInt());
      }
      buffer.compact();
    }
  }

  @Override
  public void close() throws IOException {
    ids.close();
  }

  private void count(String form) {
    Type type = byForm.get(form);
    if (type == null) {
      if (types.size() == MAX_TYPES || form.length() > MAX_WORD_LENGTH) {
        append(BREAK);
        return;
      }
      type = new Type(types.size(), form);
      byForm.put(form, type);
      types.add(type);
    }
    type.count++;
    long passage = tokens++ / PASSAGE_TOKENS;
    if (type.lastPassage != passage) {
      type.lastPassage = passage;
      type.spread++;
    }
    append(type.id);
  }

  private void append(int id) {
    if (!buffer.hasRemaining()) {
      flush();
    }
    buffer.putInt(id);
  }

  private void flush() {
    try {
      for (buffer.flip(); buffer.hasRemaining(); ) {
        ids.write(buffer);
      }
      buffer.clear();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
