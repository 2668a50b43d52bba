package org.jamoparser.server;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable.InvocationType;
import org.jamoparser.InputFormat;
import org.jamoparser.OutputFormat;
import org.jamoparser.Parser;
import org.jamoparser.Sentence;
import org.jamoparser.SentenceReader;
import org.jamoparser.SentenceReader.Batch;
import org.jspecify.annotations.Nullable;

/**
 * A request in the queue. A long one is parsed and answered a slice at a time, so that it neither
 * holds up short ones nor keeps its whole answer in memory. One thread has it at a time.
 */
final class ParseTask {
  private final Exchange exchange;
  private final AdmissionControl.Permit permit;
  private final SegmentedBuffer body;
  private final BiFunction<Request, SegmentedBuffer, ParseRequest> decoder;
  private @Nullable ParseRequest request;
  private @Nullable SentenceReader reader;
  private boolean exhausted;

  /** {@code decoder} reads the request; it runs on a parsing thread, and may refuse. */
  ParseTask(
      Exchange exchange,
      AdmissionControl.Permit permit,
      SegmentedBuffer body,
      BiFunction<Request, SegmentedBuffer, ParseRequest> decoder) {
    this.exchange = exchange;
    this.permit = permit;
    this.body = body;
    this.decoder = decoder;
  }

  boolean isShort() {
    return permit.isShort();
  }

  /** Returns false while it has to wait for the memory to start. */
  boolean tryStart() {
    return reader != null || permit.tryStart() || permit.isRevoked();
  }

  /** Returns the next sentences to parse. Any fault of the input is thrown by the first call. */
  Batch nextSlice(Parser parser) {
    if (permit.isRevoked()) {
      throw new HttpStatusException(HttpStatus.REQUEST_TIMEOUT_408, "the client stalled");
    }
    Batch slice = reader == null ? firstSlice(parser) : reader.readBatch();
    exhausted = slice.isLast();
    return slice;
  }

  /** The scheme that it asks for, once {@link #nextSlice} has read the request. */
  String scheme() {
    return Objects.requireNonNull(request).scheme();
  }

  private Batch firstSlice(Parser model) {
    request = decoder.apply(exchange.request(), body);
    body.clear(); // The request has its own copy of the text.
    Parser parser = model.withScheme(request.scheme());
    reader = parser.reader(request.source());
    Batch slice = request.output() == OutputFormat.SVG ? reader.readPicture() : reader.readBatch();
    // Once a slice has gone out with status 200, it is too late to say 400. No raw text is faulty.
    if (!slice.isLast() && request.input() != InputFormat.TEXT && request.input() != InputFormat.DOCUMENTS) {
      SentenceReader trial = parser.reader(request.source());
      while (!trial.readBatch().isLast()) {}
    }
    return slice;
  }

  /** Sends a slice. If there is more to do, {@code requeue} runs once the client has taken it. */
  void answer(List<Sentence> slice, Runnable requeue) throws IOException {
    ParseRequest asked = Objects.requireNonNull(request);
    SegmentedBuffer part = new SegmentedBuffer();
    part.write(exchange.response().isCommitted() ? "" : asked.prefix());
    asked.output().write(slice, part);
    part.write(exhausted ? asked.suffix() : "");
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
