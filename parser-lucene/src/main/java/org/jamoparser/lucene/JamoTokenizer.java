package org.jamoparser.lucene;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionLengthAttribute;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.util.AttributeFactory;
import org.apache.lucene.util.UnicodeUtil;
import org.jamoparser.Morpheme;
import org.jamoparser.Parser;
import org.jamoparser.Sentence;
import org.jamoparser.SentenceReader;
import org.jamoparser.SentenceReader.Batch;
import org.jamoparser.TextSource;
import org.jamoparser.lucene.Terms.Term;
import org.jspecify.annotations.Nullable;

/**
 * Splits Korean text into morphemes, in their underlying spelling: 갔다 gives 가, 았 and 다. Each has a
 * {@link MorphemeAttribute}, and its tag as its type. Morphemes that fuse share a syllable's
 * offsets. It reads about a thousand words at a time, so a field may be of any size.
 */
public final class JamoTokenizer extends Tokenizer {
  public static final DecompoundMode DEFAULT_MODE = DecompoundMode.DISCARD;

  private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
  private final OffsetAttribute offsets = addAttribute(OffsetAttribute.class);
  private final TypeAttribute type = addAttribute(TypeAttribute.class);
  private final MorphemeAttribute analysis = addAttribute(MorphemeAttribute.class);
  private final PositionLengthAttribute length = addAttribute(PositionLengthAttribute.class);
  private final PositionIncrementAttribute increment =
      addAttribute(PositionIncrementAttribute.class);

  private final Parser parser;
  private final Terms pending;

  /** Null until the field's first token is asked for. */
  private @Nullable SentenceReader sentences;

  private boolean finished;
  private long charactersRead;

  /** Uses the bundled model, splits compounds and discards punctuation. */
  public JamoTokenizer() {
    this(SharedParser.get(), DEFAULT_MODE, true);
  }

  /**
   * Takes its settings.
   *
   * @param parser such as {@link SharedParser#get}, with or without a dictionary
   * @param discardPunctuation whether to leave out punctuation, symbols and emoji
   */
  public JamoTokenizer(Parser parser, DecompoundMode mode, boolean discardPunctuation) {
    this(DEFAULT_TOKEN_ATTRIBUTE_FACTORY, parser, mode, discardPunctuation);
  }

  public JamoTokenizer(
      AttributeFactory factory, Parser parser, DecompoundMode mode, boolean discardPunctuation) {
    super(factory);
    this.parser = parser.withoutTrees();
    pending = new Terms(mode, discardPunctuation);
  }

  @Override
  public boolean incrementToken() throws IOException {
    clearAttributes();
    Term next = pending.poll();
    while (next == null) {
      if (finished) {
        return false;
      }
      analyseBatch();
      next = pending.poll();
    }
    Morpheme morpheme = next.morpheme();
    setTerm(term, morpheme.form());
    offsets.setOffset(corrected(morpheme.span().start()), corrected(morpheme.span().end()));
    type.setType(morpheme.tag());
    analysis.set(morpheme.tag(), morpheme.dictionaryForm());
    increment.setPositionIncrement(next.positionIncrement());
    length.setPositionLength(next.positionLength());
    return true;
  }

  @Override
  public void end() throws IOException {
    super.end();
    offsets.setOffset(corrected(charactersRead), corrected(charactersRead));
  }

  @Override
  public void reset() throws IOException {
    super.reset();
    forgetField();
  }

  @Override
  public void close() throws IOException {
    super.close();
    forgetField();
  }

  /** Cuts a form that could be too long for an index, which would then refuse the document. */
  static void setTerm(CharTermAttribute term, String form) {
    int longest = IndexWriter.MAX_TERM_LENGTH / UnicodeUtil.MAX_UTF8_BYTES_PER_CHAR;
    term.setEmpty().append(form, 0, Math.min(form.length(), longest));
  }

  private void forgetField() {
    pending.clear();
    sentences = null;
    finished = false;
    charactersRead = 0;
  }

  private void analyseBatch() throws IOException {
    if (sentences == null) {
      sentences = parser.reader(TextSource.of(new CountingReader(input), "field"));
    }
    try {
      Batch batch = sentences.readBatch();
      finished = batch.isLast();
      for (Sentence sentence : parser.parseBatches(List.of(batch)).get(0)) {
        sentence.tokens().forEach(pending::add);
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private int corrected(long offset) {
    return correctOffset(Math.toIntExact(offset));
  }

  /** The final offset lies after any white space at the end, which no token tells of. */
  private final class CountingReader extends FilterReader {
    CountingReader(Reader in) {
      super(in);
    }

    @Override
    public int read(char[] buffer, int offset, int count) throws IOException {
      int read = super.read(buffer, offset, count);
      charactersRead += Math.max(0, read);
      return read;
    }
  }
}
