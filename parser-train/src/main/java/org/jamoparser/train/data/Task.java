package org.jamoparser.train.data;

import java.util.List;
import org.jamoparser.core.vocabulary.Tagset;

/**
 * What one set of output layers learns.
 *
 * @param sources the examples of each file, the treebank's first
 */
public record Task(Tagset tagset, List<List<Example>> sources) {
  /** The treebank's tokens. */
  public int tokens() {
    return sources.get(0).stream().mapToInt(example -> example.forms().size()).sum();
  }
}
