package org.jamoparser.core.scheme;

import java.util.regex.Pattern;
import org.jamoparser.core.vocabulary.Tagset;

/**
 * One way of drawing trees, for which a model has output layers.
 *
 * @param tagset only a model's first scheme has morpheme labels, which serve all
 */
public record Scheme(
    String name, Tagset tagset, Tokenisation tokens, TreeRules rules, Calibration calibration) {
  /** The name of a scheme that was given none. */
  public static final String UNNAMED = "default";

  /** In a scheme of whole words, the label that ties a word's tokens together. Never output. */
  public static final String INSIDE_WORD = "(inside)";

  private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9_-]{0,31}");

  /** What the nodes of a tree are. */
  public enum Tokenisation {
    /** The segmenter's tokens, once it has restored any missing spaces. */
    RESPACED,
    /** The treebank's own tokens: missing spaces stay missing. */
    TREEBANK,
    /** Whole words, parted by typed or restored spaces. The network still reads their tokens. */
    WORDS
  }

  public Scheme {
    requireName(name);
  }

  public static Scheme unnamed(Tagset tagset) {
    return new Scheme(UNNAMED, tagset, Tokenisation.RESPACED, TreeRules.NONE, Calibration.NONE);
  }

  /** Names go into tensors' names, metrics' keys and URLs. */
  public static void requireName(String name) {
    if (!NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "a scheme's name is up to 32 of a-z, 0-9, - and _, not '" + name + "'");
    }
  }

  public boolean keepsTreebankTokens() {
    return tokens == Tokenisation.TREEBANK;
  }

  public boolean joinsWords() {
    return tokens == Tokenisation.WORDS;
  }

  public Scheme with(Tagset other) {
    return new Scheme(name, other, tokens, rules, calibration);
  }

  public Scheme with(Calibration other) {
    return new Scheme(name, tagset, tokens, rules, other);
  }
}
