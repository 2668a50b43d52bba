package org.jamoparser;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jamoparser.internal.pipeline.Batching;
import org.jamoparser.internal.text.TextSentence;

/** Hands over sentences one at a time, and analyses them a batch at a time. */
final class SentenceStream extends Spliterators.AbstractSpliterator<Sentence> {
  private final Iterator<TextSentence> unparsed;
  private final Function<List<TextSentence>, List<Sentence>> analyser;
  private Iterator<Sentence> ready = Collections.emptyIterator();

  SentenceStream(
      Iterator<TextSentence> unparsed, Function<List<TextSentence>, List<Sentence>> analyser) {
    super(Long.MAX_VALUE, ORDERED | NONNULL);
    this.unparsed = unparsed;
    this.analyser = analyser;
  }

  @Override
  public boolean tryAdvance(Consumer<? super Sentence> action) {
    if (!ready.hasNext()) {
      List<TextSentence> batch = new ArrayList<>();
      for (int weight = 0; weight < Batching.FULL && unparsed.hasNext(); ) {
        TextSentence sentence = unparsed.next();
        batch.add(sentence);
        weight += Batching.weight(sentence);
      }
      if (batch.isEmpty()) {
        return false;
      }
      ready = analyser.apply(batch).iterator();
    }
    action.accept(ready.next());
    return true;
  }
}
