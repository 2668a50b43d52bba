package org.jamoparser.cli.server;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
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
  private final Admission.Permit permit;
  private final Supplier<Order> decoder;
  private @Nullable Order order;
  private @Nullable Source source;
  private boolean exhausted;

  /** {@code decoder} reads the request; it runs on a parsing thread, and may refuse. */
  Job(Exchange exchange, Admission.Permit permit, Supplier<Order> decoder) {
    this.exchange = exchange;
    this.permit = permit;
    this.decoder = decoder;
  }

  boolean isShort() {
    return permit.isShort();
  }

  /** Returns false while it has to wait for the memory to start. */
  boolean tryStart() {
    return source != null || permit.tryStart() || permit.isRevoked();
  }

  /** Returns the next sentences to parse. Any fault of the input is thrown by the first call. */
  List<Unparsed> nextSlice() {
    if (permit.isRevoked()) {
      throw new Refusal(HttpStatus.REQUEST_TIMEOUT_408, "the client stalled");
    }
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
        weight += sentence.weight();
      }
    }
    return slice;
  }

  /** Sends a slice. If there is more to do, {@code requeue} runs once the client has taken it. */
  void answer(List<Parsed> slice, Runnable requeue) throws IOException {
    Order asked = Objects.requireNonNull(order);
    SegmentedBuffer part = new SegmentedBuffer();
    part.write(exchange.response().isCommitted() ? "" : asked.opening());
    asked.render().write(slice, part);
    part.write(exhausted ? asked.closing() : "");
    permit.holdAnswer(part.size());
    Callback done = exchange.done();
    Runnable taken =
        () -> {
          permit.waitsForClient(false);
          permit.holdAnswer(0);
          requeue.run();
        };
    boolean last = exhausted;
    Content.Sink client =
        (end, bytes, then) -> {
          permit.waitsForClient(true);
          exchange.write(asked.contentType(), bytes, end && last, then);
        };
    Content.copy(
        Content.Source.from(part.buffers()),
        client,
        last ? done : Callback.from(InvocationType.NON_BLOCKING, taken, done::failed));
  }

  void fail(Throwable cause) {
    exchange.fail(cause);
  }
}
