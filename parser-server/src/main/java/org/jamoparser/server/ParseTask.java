package org.jamoparser.server;

import java.io.IOException;
import java.util.ArrayList;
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

  /** How many of its texts have been read to their end, and the reader of the next. */
  private int finished;

  private @Nullable SentenceReader reader;

  /** What the answer has around each batch of the present slice. */
  private final List<Margins> margins = new ArrayList<>();

  private record Margins(String before, String after) {}

  /** What tasks must share to be parsed together. */
  record Mode(String scheme, boolean trees) {
    Parser of(Parser model) {
      return trees ? model.withScheme(scheme) : model.withScheme(scheme).withoutTrees();
    }
  }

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
    return request != null || permit.tryStart() || permit.isRevoked();
  }

  /** Returns the next sentences to parse. Any fault of the input is thrown by the first call. */
  List<Batch> nextSlice(Parser model) {
    if (permit.isRevoked()) {
      throw new HttpStatusException(HttpStatus.REQUEST_TIMEOUT_408, "the client stalled");
    }
    if (request != null) {
      return read(request, mode().of(model));
    }
    request = decoder.apply(exchange.request(), body);
    body.clear(); // The request has its own copy of the text.
    Parser parser = mode().of(model);
    List<Batch> slice = read(request, parser);
    // Once a slice has gone out with status 200, it is too late to say 400. No raw text is faulty.
    for (int i = finished; i < request.texts().size() && request.input() != InputFormat.TEXT; i++) {
      SentenceReader trial = parser.reader(request.source(i));
      while (!trial.readBatch().isLast()) {}
    }
    return slice;
  }

  /** What it asks for, once {@link #nextSlice} has read the request. */
  Mode mode() {
    ParseRequest asked = Objects.requireNonNull(request);
    return new Mode(asked.scheme(), asked.trees());
  }

  /** Reads a full batch, or the rest: a part of a long text, or many short ones. */
  private List<Batch> read(ParseRequest asked, Parser parser) {
    List<Batch> slice = new ArrayList<>();
    margins.clear();
    for (double load = 0; load < 1 && finished < asked.texts().size(); ) {
      ParseRequest.Text text = asked.texts().get(finished);
      String before = reader == null ? text.prefix() : "";
      reader = reader == null ? parser.reader(asked.source(finished)) : reader;
      Batch batch = asked.output() == OutputFormat.SVG ? reader.readPicture() : reader.readBatch();
      slice.add(batch);
      margins.add(new Margins(before, batch.isLast() ? text.suffix() : ""));
      load += batch.load();
      if (batch.isLast()) {
        reader = null;
        finished++;
      }
    }
    return slice;
  }

  /** Sends a slice. If there is more to do, {@code requeue} runs once the client has taken it. */
  void answer(List<List<Sentence>> slice, Runnable requeue) throws IOException {
    ParseRequest asked = Objects.requireNonNull(request);
    SegmentedBuffer part = new SegmentedBuffer();
    for (int i = 0; i < slice.size(); i++) {
      part.write(margins.get(i).before());
      asked.output().write(slice.get(i), part);
      part.write(margins.get(i).after());
    }
    permit.holdAnswer(part.size());
    Callback done = exchange.done();
    Runnable taken =
        () -> {
          permit.waitsForClient(false);
          permit.holdAnswer(0);
          requeue.run();
        };
    boolean last = finished == asked.texts().size();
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
