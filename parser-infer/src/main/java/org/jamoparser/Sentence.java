package org.jamoparser;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.treebank.TreebankReader;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.engine.Analysis;
import org.jamoparser.internal.pipeline.Presplit;

/**
 * An analysed sentence: one or more tokens, which as a rule form a tree with one root. Immutable.
 */
public final class Sentence {
  final InputSentence input;
  final Analysis analysis;

  // Each token's dependents in order, as linked lists of ids. 0 heads the root, and ends a list.
  private final int[] firstChild;
  private final int[] nextSibling;

  private final List<Token> tokens;

  Sentence(InputSentence input, Analysis analysis) {
    this.input = input;
    this.analysis = analysis;
    int[] heads = analysis.heads();
    firstChild = new int[heads.length + 1];
    nextSibling = new int[heads.length + 1];
    Token[] made = new Token[heads.length];
    for (int id = heads.length; id > 0; id--) {
      if (analysis.hasTree()) {
        nextSibling[id] = firstChild[heads[id - 1]];
        firstChild[heads[id - 1]] = id;
      }
      made[id - 1] = new Token(this, id - 1);
    }
    tokens = List.of(made);
  }

  /**
   * {@return the sentence that a piece of CoNLL-U describes, as for a test} It needs no model.
   * Morphemes come from LEMMA and XPOS, and each has its whole token's span.
   *
   * @throws JamoException unless it is one tree with one root
   */
  public static Sentence fromConllu(String conllu) {
    var reader = new TreebankReader(new StringReader(conllu), "conllu", Presplit.TREEBANK_LIMITS);
    TreebankSentence tree = reader.nextTree();
    if (tree == null || reader.next() != null) {
      throw new JamoException("conllu: expected exactly one sentence");
    }
    var input = new InputSentence(1, "", 0, Presplit.of(tree, "conllu"), tree);
    return new Sentence(input, Analysis.of(tree));
  }

  /** {@return the input's own characters, from the first token to the last} */
  public String text() {
    return input.text().text();
  }

  /** {@return where {@link #text} lies in the input} */
  public Span span() {
    return span(0, tokens.size() - 1);
  }

  /** {@return the tokens in order} */
  public List<Token> tokens() {
    return tokens;
  }

  /** {@return false if it came from {@link Parser#withoutTrees}} */
  public boolean hasTree() {
    return analysis.hasTree();
  }

  /**
   * {@return the one token that has no head}
   *
   * @throws IllegalStateException unless it {@link #hasTree}
   */
  public Token root() {
    if (!hasTree()) {
      throw new IllegalStateException("this sentence was analysed without a tree");
    }
    return tokens.get(firstChild[0] - 1);
  }

  /** {@return whether the sentence ends here only because it grew too long, as at 300 tokens} */
  public boolean isCut() {
    return input.text().cut();
  }

  /** {@return its position in the input, from 1 and across all sources} */
  public long number() {
    return input.number();
  }

  /** {@return the name of its source if there were several, and otherwise the empty string} */
  public String file() {
    return input.file();
  }

  /** {@return the line where it starts, from 1; or 0 in raw text, where {@link #span} says more} */
  public long line() {
    return input.line();
  }

  /** {@return the white space before it that is no token's {@link Token#spaceAfter}} */
  public String spaceBefore() {
    return input.text().spaceBefore();
  }

  /** Returns {@link #text}. */
  @Override
  public String toString() {
    return text();
  }

  Token token(int index) {
    return tokens.get(index);
  }

  List<Token> childrenOf(int head) {
    List<Token> children = new ArrayList<>();
    for (int id = firstChild[head]; id != 0; id = nextSibling[id]) {
      children.add(token(id - 1));
    }
    return List.copyOf(children);
  }

  /** The text on one line for a reader, with where it stood and whether it was cut. */
  String caption() {
    String place =
        (file().isEmpty() ? "" : file() + ": ") + (line() == 0 ? "" : "line " + line() + ": ");
    String text = input.treebank() == null ? input.text().spacedText() : input.treebank().text();
    return place + text + (isCut() ? " [cut]" : "");
  }

  /** Returns the start and the end of each token in turn, in code points of the whole input. */
  long[] codePointBounds() {
    int[] units = input.text().bounds();
    long[] bounds = new long[units.length];
    long codePoints = input.text().codePointStart();
    for (int i = 0; i < units.length; i++) {
      codePoints += text().codePointCount(i == 0 ? 0 : units[i - 1], units[i]);
      bounds[i] = codePoints;
    }
    return bounds;
  }

  Span span(int firstIndex, int lastIndex) {
    return new Span(
        input.text().start() + input.text().tokenStart(firstIndex),
        input.text().start() + input.text().tokenEnd(lastIndex));
  }
}
