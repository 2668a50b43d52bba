package org.jamoparser;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.jamoparser.core.io.FileErrors;
import org.jamoparser.core.treebank.TreebankReader;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.pipeline.Presplit;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.internal.text.TextSentence;
import org.jspecify.annotations.Nullable;

/**
 * Splits sources into batches of sentences, for a program that schedules {@link
 * Parser#parseBatches} itself. It reads no further than asked, and is for one thread at a time.
 */
public final class SentenceReader implements AutoCloseable {
  /** The weight, about a token each, from which a larger batch is no faster. */
  static final int FULL_BATCH = 1000;

  /** Sentences that are read and not yet parsed. */
  public static final class Batch {
    final List<InputSentence> sentences = new ArrayList<>();
    private int weight;
    private boolean last;

    Batch() {}

    /** {@return its share of a full batch; parsing more than 1 at once gains no speed} */
    public double load() {
      return (double) weight / FULL_BATCH;
    }

    /** {@return whether the input ends with it} The last batch may be empty. */
    public boolean isLast() {
      return last;
    }
  }

  private final List<TextSource> sources;
  private final Segmenter segmenter;
  private int opened;
  private long count;
  private Batch pending = new Batch();
  private @Nullable RuntimeException fault;
  private @Nullable Supplier<@Nullable InputSentence> current;
  private @Nullable Reader openFile;

  /** Runs whenever a read is about to wait for more input. */
  @Nullable Runnable beforeWaiting;

  SentenceReader(List<TextSource> sources, Segmenter segmenter) {
    this.sources = sources;
    this.segmenter = segmenter;
  }

  /** {@return about a thousand tokens} A fault is thrown once all before it has been returned. */
  public Batch readBatch() {
    return read(FULL_BATCH);
  }

  /** {@return all the rest} It is refused once it is too much for {@link OutputFormat#SVG}. */
  public Batch readPicture() {
    int tokens = 0;
    int length = 0;
    for (InputSentence sentence = advance(); sentence != null; sentence = advance()) {
      tokens += sentence.text().size();
      length += sentence.text().text().length();
      SvgTree.checkSize(tokens, length, sentence.number());
    }
    return takePending();
  }

  Batch read(int weight) {
    try {
      while (fault == null && pending.weight < weight && advance() != null) {}
    } catch (RuntimeException e) {
      fault = e;
    }
    if (fault != null && pending.sentences.isEmpty()) {
      throw fault;
    }
    return takePending();
  }

  /** Returns the sentences that have been read so far. */
  Batch takePending() {
    Batch batch = pending;
    pending = new Batch();
    return batch;
  }

  /** Adds the next sentence to those pending, and returns it; null at the end. */
  private @Nullable InputSentence advance() {
    InputSentence sentence = current == null ? null : current.get();
    while (sentence == null && opened < sources.size()) {
      close();
      current = open(sources.get(opened++));
      sentence = current.get();
    }
    if (sentence == null) {
      current = null; // A terminal would wait for a second end of input.
      pending.last = true;
      close();
    } else {
      pending.sentences.add(sentence);
      pending.weight += sentence.weight();
    }
    return sentence;
  }

  private Supplier<@Nullable InputSentence> open(TextSource source) {
    Reader plain = source.opener.get();
    openFile = source.isFile ? plain : null;
    Reader in = beforeWaiting == null ? plain : new NotifyingReader(plain, beforeWaiting);
    return switch (source.format) {
      case TEXT -> {
        Iterator<TextSentence> text = segmenter.sentences(in);
        yield () -> text.hasNext() ? numbered(0, text.next(), null) : null;
      }
      case DOCUMENTS -> {
        DocumentReader documents = new DocumentReader(in, segmenter);
        yield () -> {
          TextSentence text = documents.next();
          return text == null ? null : numbered(documents.line, text, null);
        };
      }
      case LINES, TOKENS, VERTICAL -> {
        LineReader lines = new LineReader(in, source, segmenter);
        yield () -> {
          TextSentence text = lines.next();
          return text == null ? null : numbered(lines.sentenceLine, text, null);
        };
      }
      case CONLLU -> {
        TreebankReader treebank = new TreebankReader(in, source.name, Presplit.TREEBANK_LIMITS);
        yield () -> {
          TreebankSentence next = treebank.next();
          return next == null ? null : numbered(next.line(), Presplit.of(next, source.name), next);
        };
      }
    };
  }

  private InputSentence numbered(long line, TextSentence text, @Nullable TreebankSentence tree) {
    String file = sources.size() > 1 ? sources.get(opened - 1).name : "";
    return new InputSentence(++count, file, line, text, tree);
  }

  /** Closes the file that it has open, if any. */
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

  private static final class NotifyingReader extends FilterReader {
    private final Runnable beforeWaiting;

    NotifyingReader(Reader in, Runnable beforeWaiting) {
      super(in);
      this.beforeWaiting = beforeWaiting;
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
