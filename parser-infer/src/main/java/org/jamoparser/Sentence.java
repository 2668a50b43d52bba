package org.jamoparser;

import java.util.List;
import org.jamoparser.internal.engine.Analysis;
import org.jamoparser.internal.text.TextSentence;

/** An analysed sentence: one or more tokens, which form a tree with one root. Immutable. */
public final class Sentence {
  final TextSentence source;
  final Analysis analysis;

  // The tree as linked lists, indexed by token id. Entry 0 stands above the root; 0 ends a list.
  final int[] firstChild;
  final int[] nextSibling;

  private final List<Token> tokens;

  Sentence(TextSentence source, List<String> forms, Analysis analysis) {
    this.source = source;
    this.analysis = analysis;
    firstChild = new int[forms.size() + 1];
    nextSibling = new int[forms.size() + 1];
    Token[] made = new Token[forms.size()];
    for (int id = forms.size(); id > 0; id--) {
      made[id - 1] = new Token(this, id - 1, forms.get(id - 1));
      int head = analysis.heads()[id - 1];
      nextSibling[id] = firstChild[head];
      firstChild[head] = id;
    }
    tokens = List.of(made);
  }

  /** {@return the input's own characters, from the first token to the last} */
  public String text() {
    return source.text();
  }

  /** {@return where {@link #text} lies in the input} */
  public Span span() {
    return span(0, tokens.size() - 1);
  }

  /** {@return the tokens in order} */
  public List<Token> tokens() {
    return tokens;
  }

  /** {@return the one token that has no head} */
  public Token root() {
    return tokens.get(firstChild[0] - 1);
  }

  /** {@return whether the sentence ends here only because it grew too long, as at 300 tokens} */
  public boolean isCut() {
    return source.cut();
  }

  /** Returns {@link #text}. */
  @Override
  public String toString() {
    return text();
  }

  Span span(int firstIndex, int lastIndex) {
    return new Span(
        source.start() + source.tokenStart(firstIndex),
        source.start() + source.tokenEnd(lastIndex));
  }
}
