package org.jamoparser.cli.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable.InvocationType;
import org.jamoparser.cli.input.Source;
import org.jamoparser.cli.input.Unparsed;
import org.jamoparser.cli.output.Parsed;
import org.jamoparser.cli.output.PictureInput;
import org.jamoparser.internal.pipeline.Batching;
import org.jspecify.annotations.Nullable;

/**
 * A request in the queue. A long one is parsed and answered a slice at a time, so that it neither
 * holds up short ones nor keeps its whole answer in memory. One thread has it at a time.
 */
final class Job {
  private final Exchange exchange;
  private final Supplier<Order> decoder;
  private @Nullable Order order;
  private @Nullable Source source;
  private boolean exhausted;

  /** {@code decoder} reads the request; it runs on a parsing thread, and may refuse. */
  Job(Exchange exchange, Supplier<Order> decoder) {
    this.exchange = exchange;
    this.decoder = decoder;
  }

  /** Returns the next sentences to parse. Any fault of the input is thrown by the first call. */
  List<Unparsed> nextSlice() {
    if (source != null) {
      return read(source);
    }
    order = decoder.get();
    source = order.input().get();
    if (order.picture()) {
      exhausted = true;
      return PictureInput.readAll(source);
    }
    List<Unparsed> slice = read(source);
    if (!exhausted && order.mayBeFaulty()) {
      // Once the first slice has gone out with status 200, it is too late to say 400.
      Source trial = order.input().get();
      while (trial.next() != null) {}
    }
    return slice;
  }

  private List<Unparsed> read(Source sentences) {
    List<Unparsed> slice = new ArrayList<>();
    for (int weight = 0; weight < Batching.FULL && !exhausted; ) {
      Unparsed sentence = sentences.next();
      if (sentence == null) {
        exhausted = true;
      } else {
        slice.add(sentence);
        weight += Batching.weight(sentence.text());
      }
    }
    return slice;
  }

  /** Sends a slice. If there is more to do, {@code requeue} runs once the client has taken it. */
  void answer(List<Parsed> slice, Runnable requeue) {
    Order asked = Objects.requireNonNull(order);
    String part =
        (exchange.response().isCommitted() ? "" : asked.opening())
            + asked.render().apply(slice)
            + (exhausted ? asked.closing() : "");
    Callback done = exchange.done();
    exchange.write(
        asked.contentType(),
        part,
        exhausted,
        exhausted ? done : Callback.from(InvocationType.NON_BLOCKING, requeue, done::failed));
  }

  void fail(Throwable cause) {
    exchange.fail(cause);
  }
}
