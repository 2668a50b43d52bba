package org.jamoparser.cli.server;

import java.io.ByteArrayOutputStream;
import java.util.function.Consumer;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.thread.Invocable;

/**
 * Admits a request and collects its body as it arrives. The body of a refused request is read and
 * dropped, because many clients see no answer until they have sent it all.
 */
final class Upload implements Invocable.Task {
  /** How much of a refused body is read before the connection is given up. */
  private static final long MOST_DROPPED = 32 << 20;

  private final Exchange exchange;
  private final Admission admission;
  private final Consumer<byte[]> whenComplete;
  private final ByteArrayOutputStream body = new ByteArrayOutputStream(256);
  private long received;
  private boolean refused;

  Upload(Exchange exchange, Admission admission, Consumer<byte[]> whenComplete) {
    this.exchange = exchange;
    this.admission = admission;
    this.whenComplete = whenComplete;
  }

  void start() {
    Request request = exchange.request();
    refused = request.getLength() > admission.maxBody || !admission.requests.tryAcquire();
    if (!refused) {
      request.addIdleTimeoutListener(timeout -> false); // Waiting in the queue is not idling.
      Request.addCompletionListener(
          request,
          failure -> {
            admission.bytes.release(body.size());
            admission.requests.release();
          });
    }
    if (refused
        && (request.getLength() > MOST_DROPPED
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
        exchange.refuse(HttpStatus.BAD_REQUEST_400, "the body stopped before its end");
        return;
      }
      received += chunk.remaining();
      refused =
          refused || received > admission.maxBody || !admission.bytes.tryAcquire(chunk.remaining());
      if (!refused) {
        body.writeBytes(BufferUtil.toArray(chunk.getByteBuffer()));
      }
      boolean last = chunk.isLast();
      chunk.release();
      if (refused && (last || received > MOST_DROPPED)) {
        refuse();
        return;
      }
      if (last) {
        whenComplete.accept(body.toByteArray());
        return;
      }
    }
  }

  private void refuse() {
    if (Math.max(received, exchange.request().getLength()) > admission.maxBody) {
      exchange.refuse(
          HttpStatus.PAYLOAD_TOO_LARGE_413,
          "expected a body of at most " + admission.maxBody + " bytes; send the text in parts");
    } else {
      exchange.refuse(HttpStatus.SERVICE_UNAVAILABLE_503, "the queue is full; try again shortly");
    }
  }

  @Override
  public InvocationType getInvocationType() {
    return InvocationType.NON_BLOCKING;
  }
}
