package org.jamoparser.cli.input;

import java.io.BufferedReader;
import java.io.Reader;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jamoparser.core.treebank.TreebankReader;
import org.jamoparser.core.treebank.TreebankSentence;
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

  /** Returns the format that a file's name suggests. */
  public static InputFormat ofFile(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return lower.endsWith(".conllu") || lower.endsWith(".conll") ? CONLLU : TEXT;
  }

  /** Streams the sentences of {@code reader}, which the caller closes. */
  public Source open(Reader reader, Origin origin, Segmenter segmenter) {
    return switch (this) {
      case TEXT -> text(segmenter.sentences(reader), origin);
      case LINES -> new LineSource(reader, origin, segmenter::tokens);
      case TOKENS -> new LineSource(reader, origin, Segmenter::splitAtSpaces);
      case CONLLU -> treebank(new TreebankReader(new BufferedReader(reader), origin.name), origin);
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
      List<String> forms = sentence.forms();
      Presplit.checkSize(forms.size(), place, sentence.line());
      return origin.sentence(sentence.line(), Presplit.join(forms), sentence);
    };
  }
}
