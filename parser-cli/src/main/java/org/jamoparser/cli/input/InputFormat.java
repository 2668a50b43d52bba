package org.jamoparser.cli.input;

import java.io.Reader;
import java.util.Iterator;
import java.util.Locale;
import org.jamoparser.core.io.TextFiles;
import org.jamoparser.core.treebank.TreebankReader;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.engine.Tokens;
import org.jamoparser.internal.pipeline.Presplit;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.internal.text.TextSentence;

/** How much of the splitting an input has done already. */
public enum InputFormat {
  /** Raw text. */
  TEXT,
  /** A sentence a line. */
  LINES,
  /** A sentence a line, with its tokens split at spaces. */
  TOKENS,
  /** CoNLL-U or CoNLL-X. */
  CONLLU;

  /** Ten times the longest text leaves room for the other columns and the comments. */
  private static final TreebankReader.Limits TREEBANK_LIMITS =
      new TreebankReader.Limits(Tokens.LIMIT, Presplit.MAX_LENGTH, 10 * Presplit.MAX_LENGTH);

  /** Returns the format that a file's name suggests. */
  public static InputFormat ofFile(String name) {
    String lower = TextFiles.unpackedName(name).toLowerCase(Locale.ROOT);
    return lower.endsWith(".conllu") || lower.endsWith(".conll") ? CONLLU : TEXT;
  }

  /** Streams the sentences of {@code reader}, which the caller closes. */
  public Source open(Reader reader, Origin origin, Segmenter segmenter) {
    return switch (this) {
      case TEXT -> text(segmenter.sentences(reader), origin);
      case LINES -> new LineSource(reader, origin, segmenter::tokens);
      case TOKENS -> new LineSource(reader, origin, Segmenter::splitAtSpaces);
      case CONLLU -> treebank(new TreebankReader(reader, origin.name, TREEBANK_LIMITS), origin);
    };
  }

  private static Source text(Iterator<TextSentence> sentences, Origin origin) {
    return () -> sentences.hasNext() ? origin.sentence(0, sentences.next(), null) : null;
  }

  private static Source treebank(TreebankReader reader, Origin origin) {
    String place = origin.name + ":";
    return () -> {
      TreebankSentence sentence = reader.next();
      if (sentence == null) {
        return null;
      }
      TextSentence text = Presplit.join(sentence.forms());
      if (text.text().length() > Presplit.MAX_LENGTH) {
        throw Presplit.tooLong(place, sentence.line());
      }
      return origin.sentence(sentence.line(), text, sentence);
    };
  }
}
