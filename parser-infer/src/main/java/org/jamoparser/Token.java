package org.jamoparser;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jamoparser.core.morph.Morph;

/**
 * A node of a sentence's tree: a word with its particles and endings, or a punctuation mark; in a
 * scheme such as klue, all that stands between two spaces. Immutable, and equal only to itself.
 */
public final class Token {
  /** The confidence below which a picture marks an arc. */
  private static final float DOUBTFUL = 0.7f;

  private final Sentence sentence;
  private final int index;

  Token(Sentence sentence, int index) {
    this.sentence = sentence;
    this.index = index;
  }

  /** {@return its position in the sentence, from 1 as in CoNLL-U} */
  public int id() {
    return index + 1;
  }

  /** {@return the input's own characters, never normalised} */
  public String form() {
    return sentence.analysis.forms().get(index);
  }

  /** {@return where {@link #form} lies in the input} */
  public Span span() {
    return sentence.span(index, index);
  }

  /** {@return the exact white space after it, up to a line break at the end of a sentence} */
  public String spaceAfter() {
    return sentence.input.text().spaceAfter(index);
  }

  /** {@return the universal part of speech, such as NOUN, unless the model has none} */
  public Optional<String> upos() {
    String tag = sentence.analysis.upos().get(index);
    return tag.isEmpty() ? Optional.empty() : Optional.of(tag);
  }

  /** {@return the morphemes in order, or none if the model does not split words} */
  public List<Morpheme> morphemes() {
    List<Morph> word = morphs();
    long start = span().start();
    Morpheme[] morphemes = new Morpheme[word.size()];
    for (int i = 0; i < morphemes.length; i++) {
      Optional<String> listed = Optional.ofNullable(sentence.analysis.dictionaryForm(index, i));
      morphemes[i] =
          new Morpheme(
              word.get(i).form(),
              word.get(i).tag(),
              listed,
              new Span(start + word.get(i).start(), start + word.get(i).end()));
    }
    return List.of(morphemes);
  }

  /** {@return the dictionary form of its first predicate: 읽다 for 읽었다, 공부하다 for 공부한} */
  public Optional<String> dictionaryForm() {
    for (Morpheme morpheme : morphemes()) {
      if (morpheme.dictionaryForm().isPresent()) {
        return morpheme.dictionaryForm();
      }
    }
    return Optional.empty();
  }

  /** {@return the token it depends on, unless it is the root or there is no tree} */
  public Optional<Token> head() {
    return headId() <= 0 ? Optional.empty() : Optional.of(sentence.token(headId() - 1));
  }

  /** {@return its relation to its head, such as nsubj; empty if there is no tree} */
  public String label() {
    return sentence.analysis.labels().get(index);
  }

  /**
   * {@return the chance that its head is right, calibrated on dev; a transition model gives none}
   */
  public OptionalDouble confidence() {
    return hasConfidence() ? OptionalDouble.of(probability()) : OptionalDouble.empty();
  }

  /** {@return the tokens that depend on it, in order} */
  public List<Token> children() {
    return sentence.childrenOf(id());
  }

  /** {@return this token and all below it, in order} */
  public List<Token> subtree() {
    List<Token> found = new ArrayList<>(List.of(this));
    for (int i = 0; i < found.size(); i++) {
      found.addAll(found.get(i).children());
    }
    found.sort(Comparator.comparingInt(Token::id));
    return List.copyOf(found);
  }

  /**
   * {@return the input from the first token of {@link #subtree} to its last} Where arcs cross,
   * other tokens can lie inside it.
   */
  public Span subtreeSpan() {
    List<Token> subtree = subtree();
    return sentence.span(subtree.get(0).index, subtree.get(subtree.size() - 1).index);
  }

  /** Returns {@link #form}. */
  @Override
  public String toString() {
    return form();
  }

  int headId() {
    return sentence.analysis.heads()[index];
  }

  /** Cheaper than {@link #morphemes}, which looks up dictionary forms. */
  List<Morph> morphs() {
    return sentence.analysis.morphemes().get(index);
  }

  private float probability() {
    return sentence.analysis.confidences()[index];
  }

  boolean hasConfidence() {
    return sentence.analysis.hasConfidence(index);
  }

  boolean isDoubtful() {
    return probability() < DOUBTFUL;
  }

  /** Appends the confidence with three decimals. */
  StringBuilder appendConfidence(StringBuilder out) {
    int thousandths = Math.round(probability() * 1000);
    out.append(thousandths / 1000).append('.');
    return out.append(thousandths / 100 % 10)
        .append(thousandths / 10 % 10)
        .append(thousandths % 10);
  }
}
