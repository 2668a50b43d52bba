package org.jamoparser.internal.engine;

import java.util.List;
import java.util.Map;

/**
 * One sentence for the engine.
 *
 * @param forms at least one, none empty, as the input spells them
 * @param stems by zero-based position, the tokens whose first morpheme is already known
 */
public record Tokens(List<String> forms, Map<Integer, Stem> stems) {
  /** The most tokens in a sentence, since time and memory grow with its square. */
  public static final int LIMIT = 2000;

  public Tokens(List<String> forms) {
    this(forms, Map.of());
  }

  /**
   * A start of a token that must come out as one morpheme.
   *
   * @param length in code points of the token's NFC form
   */
  public record Stem(int length, String tag) {}
}
