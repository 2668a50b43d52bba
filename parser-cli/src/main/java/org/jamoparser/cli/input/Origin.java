package org.jamoparser.cli.input;

import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.text.TextSentence;
import org.jspecify.annotations.Nullable;

/** Names one input of a run and numbers its sentences. */
public final class Origin {
  final String name;
  private final boolean oneOfSeveral;
  private long lastNumber;

  /** Starts a run; results name their input only if it is {@code oneOfSeveral}. */
  public Origin(String name, boolean oneOfSeveral) {
    this.name = name;
    this.oneOfSeveral = oneOfSeveral;
  }

  /** Returns the origin of the next input, whose numbers go on from this one's. */
  public Origin then(String nextName) {
    Origin next = new Origin(nextName, true);
    next.lastNumber = lastNumber;
    return next;
  }

  Unparsed sentence(long line, TextSentence text, @Nullable TreebankSentence original) {
    return new Unparsed(++lastNumber, oneOfSeveral ? name : "", line, text, original);
  }
}
