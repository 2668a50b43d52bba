package org.jamoparser.server;

import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.thread.Invocable;

/**
 * Admits a request and collects its body as it arrives. The body of a refused request is read and
 * dropped, because many clients see no answer until they have sent it all.
 */
final class BodyReader implements Invocable.Task {
  /** How much of a refused body is read before the connection is given up. */
  private static final long MAX_DISCARDED = 32 << 20;

  /** Fewer bytes than this are no progress, so a trickle counts as a stall. */
  private static final int PROGRESS_BYTES = 16 << 10;

  private final Exchange exchange;
  private final int maxBody;
  private final AdmissionControl.Permit permit;
  private final BiConsumer<SegmentedBuffer, AdmissionControl.Permit> whenComplete;
  private final SegmentedBuffer body = new SegmentedBuffer();
  private final int queryLength;
  private long received;
  private boolean refused;

  BodyReader(
      Exchange exchange,
      AdmissionControl admission,
      BiConsumer<SegmentedBuffer, AdmissionControl.Permit> whenComplete) {
    Request request = exchange.request();
    this.exchange = exchange;
    this.whenComplete = whenComplete;
    maxBody = admission.maxBody;
    queryLength = Objects.requireNonNullElse(request.getHttpURI().getQuery(), "").length();
    permit =
        admission.open(
            () -> request.getContext().execute(() -> request.fail(new TimeoutException())));
  }

  void start() {
    Request request = exchange.request();
    Request.addCompletionListener(request, failure -> permit.close());
    request.addIdleTimeoutListener(timeout -> false); // Waiting in the queue is not idling.
    permit.waitsForClient(true);
    refused = request.getLength() > maxBody;
    if (refused
        && (request.getLength() > MAX_DISCARDED
            || request.getHeaders().contains(HttpHeader.EXPECT))) {
      refuse();
    } else {
      run();
    }
  }

  @Override
  public void run() {
    while (true) {
      Content.Chunk chunk = exchange.request().read();
      if (chunk == null) {
        exchange.request().demand(this);
        return;
      }
      if (Content.Chunk.isFailure(chunk)) {
        body.clear();
        if (chunk.getFailure() instanceof TimeoutException) {
          exchange.refuse(
              HttpStatus.REQUEST_TIMEOUT_408, "the body came too slowly; send it again");
        } else {
          exchange.refuse(HttpStatus.BAD_REQUEST_400, "the body stopped before its end");
        }
        return;
      }
      boolean last = chunk.isLast();
      take(chunk);
      if (last && !refused) {
        permit.waitsForClient(false);
        if (permit.tryQueue()) {
          whenComplete.accept(body, permit);
          return;
        }
      }
      if (last || received > MAX_DISCARDED) {
        refuse();
        return;
      }
    }
  }

  private void take(Content.Chunk chunk) {
    long before = received;
    received += chunk.remaining();
    if (received / PROGRESS_BYTES > before / PROGRESS_BYTES) {
      permit.waitsForClient(true);
    }
    refused = refused || received > maxBody || !permit.tryHold(queryLength + received);
    if (refused) {
      body.clear();
      permit.revoke();
    } else {
      body.write(chunk.getByteBuffer());
    }
    chunk.release();
  }

  private void refuse() {
    if (Math.max(received, exchange.request().getLength()) > maxBody) {
      exchange.refuse(
          HttpStatus.PAYLOAD_TOO_LARGE_413,
          "expected a body of at most " + maxBody + " bytes; send the text in parts");
    } else {
      exchange.refuse(HttpStatus.SERVICE_UNAVAILABLE_503, "the queue is full; try again shortly");
    }
  }

  @Override
  public InvocationType getInvocationType() {
    return InvocationType.NON_BLOCKING;
  }
}
