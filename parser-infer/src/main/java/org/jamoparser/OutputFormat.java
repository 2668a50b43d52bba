package org.jamoparser;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.morph.Morph;

/** The formats of {@code jamo parse}. */
public enum OutputFormat implements SentenceFormat {
  /** CoNLL-U with all that {@link ConlluFormat} can add. */
  CONLLU,
  /** A JSON object a line. */
  JSONL,
  /** One picture of all the sentences that are written at once. */
  SVG,
  /** A line of {@code form/TAG} items for each sentence. */
  MORPHEMES,
  /** An outline for the terminal. */
  TREE;

  @Override
  public void append(Sentence sentence, StringBuilder out) {
    switch (this) {
      case CONLLU -> ConlluFormat.FULL.append(sentence, out);
      case JSONL -> JsonLines.append(sentence, out);
      case SVG -> out.append(format(List.of(sentence)));
      case MORPHEMES -> appendMorphemes(sentence, out);
      case TREE -> TerminalTree.append(sentence, out);
    }
  }

  /** {@return whether it can write only sentences that have trees} */
  public boolean drawsTrees() {
    return this == SVG || this == TREE;
  }

  /** A space inside a form becomes an underscore, so that spaces part the items. */
  private static void appendMorphemes(Sentence sentence, StringBuilder out) {
    for (Token token : sentence.tokens()) {
      if (token.morphs().isEmpty()) {
        throw new JamoException("this model finds no morphemes; choose another output");
      }
      for (Morph morph : token.morphs()) {
        out.append(morph.form().replace(' ', '_')).append('/').append(morph.tag()).append(' ');
      }
    }
    out.setCharAt(out.length() - 1, '\n');
  }

  @Override
  public void write(List<Sentence> sentences, OutputStream out) throws IOException {
    if (this == SVG) {
      sentences.forEach(Sentence::root); // Refuses one that has no tree.
      SvgTree.write(sentences, out);
    } else {
      SentenceFormat.super.write(sentences, out);
    }
  }
}
