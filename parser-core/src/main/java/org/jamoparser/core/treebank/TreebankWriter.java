package org.jamoparser.core.treebank;

import java.util.List;
import org.jamoparser.core.treebank.TreebankSentence.OtherLine;

/** Writes CoNLL-U. A sentence read from CoNLL-X comes back as CoNLL-X: the columns match. */
public final class TreebankWriter {
  private TreebankWriter() {}

  /** Appends a sentence and its closing blank line. */
  public static void append(TreebankSentence sentence, StringBuilder out) {
    for (String comment : sentence.comments()) {
      out.append(comment).append('\n');
    }
    List<Word> words = sentence.words();
    int written = 0;
    for (OtherLine other : sentence.otherLines()) {
      for (; written < other.position(); written++) {
        append(written + 1, words.get(written), out);
      }
      out.append(other.text()).append('\n');
    }
    for (; written < words.size(); written++) {
      append(written + 1, words.get(written), out);
    }
    out.append('\n');
  }

  private static void append(int id, Word word, StringBuilder out) {
    out.append(id).append('\t').append(word.form()).append('\t').append(word.lemma());
    out.append('\t').append(word.upos()).append('\t').append(word.xpos());
    out.append('\t').append(word.feats()).append('\t');
    if (word.head() == Word.NO_HEAD) {
      out.append(Word.EMPTY);
    } else {
      out.append(word.head());
    }
    out.append('\t').append(word.label()).append('\t').append(word.deps());
    out.append('\t').append(word.misc()).append('\n');
  }
}
