package org.jamoparser;

import java.util.List;
import org.jamoparser.internal.engine.Analysis;
import org.jamoparser.internal.engine.Children;
import org.jamoparser.internal.text.TextSentence;

/** An analysed sentence: one or more tokens, which form a tree with one root. Immutable. */
public final class Sentence {
  final TextSentence source;
  final Analysis analysis;

  final Children children;

  private final List<Token> tokens;

  Sentence(TextSentence source, Analysis analysis) {
    this.source = source;
    this.analysis = analysis;
    children = new Children(analysis.heads());
    Token[] made = new Token[source.size()];
    for (int i = 0; i < made.length; i++) {
      made[i] = new Token(this, i);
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
    return tokens.get(children.root() - 1);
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
