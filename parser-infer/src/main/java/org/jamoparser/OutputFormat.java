package org.jamoparser;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jamoparser.internal.text.TextSentence;

/** The formats of {@code jamo parse}. */
public enum OutputFormat implements SentenceFormat {
  /** CoNLL-U with all that {@link ConlluFormat} can add. */
  CONLLU,
  /** A JSON object a line. */
  JSONL,
  /** One picture of all the sentences that are written at once. */
  SVG,
  /** An outline for the terminal. */
  TREE,
  /** The input with its missing spaces put in. A treebank comes out a sentence a line. */
  SPACED;

  @Override
  public void append(Sentence sentence, StringBuilder out) {
    switch (this) {
      case CONLLU -> ConlluFormat.FULL.append(sentence, out);
      case JSONL -> JsonLines.append(sentence, out);
      case SVG -> out.append(format(List.of(sentence)));
      case TREE -> TerminalTree.append(sentence, out);
      case SPACED -> appendSpaced(sentence, out);
    }
  }

  private static void appendSpaced(Sentence sentence, StringBuilder out) {
    TextSentence text = sentence.input.text();
    if (sentence.input.treebank() == null) {
      out.append(text.spaceBefore()).append(text.withMissingSpaces());
      out.append(text.lacksSpaceAfter() ? " " : text.spaceAfter());
    } else {
      PlainFormat.NORMALIZED_TEXT.append(sentence, out);
    }
  }

  @Override
  public void write(List<Sentence> sentences, OutputStream out) throws IOException {
    if (this == SVG) {
      SvgTree.write(sentences, out);
    } else {
      SentenceFormat.super.write(sentences, out);
    }
  }
}
