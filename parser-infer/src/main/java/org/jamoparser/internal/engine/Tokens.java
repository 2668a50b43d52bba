package org.jamoparser.internal.engine;

import java.util.List;
import java.util.Map;
import org.jamoparser.core.morph.ListedWord;

/**
 * One sentence for the engine.
 *
 * @param forms at least one, none empty, as the input spells them
 * @param listed by zero-based position, the entries of the user's dictionary that occur in a token
 */
public record Tokens(List<String> forms, Map<Integer, List<ListedWord>> listed) {
  /** The most tokens in a sentence, since time and memory grow with its square. */
  public static final int LIMIT = 2000;

  public Tokens(List<String> forms) {
    this(forms, Map.of());
  }
}
