package org.jamoparser.internal.engine;

import java.util.List;
import java.util.Map;
import org.jamoparser.core.morph.ListedWord;

/**
 * One sentence for the engine.
 *
 * @param forms at least one, none empty, as the input spells them
 * @param listed by zero-based position, the entries of the user's dictionary that occur in a token
 * @param anchors for each token, the one that stands for its word in the tree; empty if each token
 *     is a node
 */
public record Tokens(List<String> forms, Map<Integer, List<ListedWord>> listed, int[] anchors) {
  /** The most tokens in a sentence, since time and memory grow with its square. */
  public static final int LIMIT = 2000;

  /** Shared, since a record compares arrays by identity. */
  private static final int[] NO_ANCHORS = {};

  public Tokens(List<String> forms, Map<Integer, List<ListedWord>> listed) {
    this(forms, listed, NO_ANCHORS);
  }

  public Tokens(List<String> forms) {
    this(forms, Map.of());
  }
}
