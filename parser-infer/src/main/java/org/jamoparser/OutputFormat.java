package org.jamoparser;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** The formats of {@code jamo parse}. */
public enum OutputFormat implements SentenceFormat {
  /** CoNLL-U with all that {@link ConlluFormat} can add. */
  CONLLU,
  /** A JSON object a line. */
  JSONL,
  /** One picture of all the sentences that are written at once. */
  SVG,
  /** An outline for the terminal. */
  TREE;

  @Override
  public void append(Sentence sentence, StringBuilder out) {
    switch (this) {
      case CONLLU -> ConlluFormat.FULL.append(sentence, out);
      case JSONL -> JsonLines.append(sentence, out);
      case SVG -> out.append(format(List.of(sentence)));
      case TREE -> TerminalTree.append(sentence, out);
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
