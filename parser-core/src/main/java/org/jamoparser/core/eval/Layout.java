package org.jamoparser.core.eval;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jamoparser.core.treebank.SurfaceToken;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;

/** A file's sentences laid end to end over its text, from which the spaces are removed. */
final class Layout {
  static final int ROOT = -1;

  /**
   * A word with the span of its token.
   *
   * @param head an index into {@link Layout#words}, or {@link Layout#ROOT}
   * @param shared whether the token is a multiword range
   */
  record Placed(Word word, int start, int end, int head, boolean shared) {}

  final List<TreebankSentence> sentences;
  final List<Placed> words = new ArrayList<>();
  final StringBuilder text = new StringBuilder();

  /** Where each sentence starts in the text, and then where the last one ends. */
  final int[] starts;

  Layout(List<TreebankSentence> sentences) {
    this.sentences = sentences;
    starts = new int[sentences.size() + 1];
    for (int s = 0; s < sentences.size(); s++) {
      place(sentences.get(s));
      starts[s + 1] = text.length();
    }
  }

  private void place(TreebankSentence sentence) {
    int first = words.size();
    for (SurfaceToken token : sentence.tokens()) {
      int start = text.length();
      for (int i = 0; i < token.form().length(); i++) {
        char c = token.form().charAt(i);
        if (Character.getType(c) != Character.SPACE_SEPARATOR) {
          text.append(c);
        }
      }
      for (Word word : sentence.words().subList(token.first(), token.end())) {
        int head = word.head() == 0 ? ROOT : first + word.head() - 1;
        words.add(new Placed(word, start, text.length(), head, token.end() - token.first() > 1));
      }
    }
  }

  /** Returns the index of the sentence that holds a character; the last one for any beyond. */
  int sentenceAt(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return Math.min(found >= 0 ? found : -found - 2, sentences.size() - 1);
  }
}
