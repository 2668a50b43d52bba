package org.jamoparser.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.List;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jamoparser.core.JamoException;
import org.slf4j.LoggerFactory;

/** A request, and the ways to end it. */
record Exchange(Request request, Response response, Callback done) {
  static final String JSON = "application/json";
  static final String TEXT = "text/plain; charset=utf-8";

  /** Elsewhere an error is plain text, as UDPipe's clients expect. */
  private static final List<String> JSON_ERRORS = List.of("/v1/parse", "/health", "/metrics");

  void send(String contentType, String body) {
    write(contentType, ByteBuffer.wrap(body.getBytes(UTF_8)), true, done);
  }

  /** Writes a part of the answer, and calls {@code then} once the client has taken it. */
  void write(String contentType, ByteBuffer part, boolean last, Callback then) {
    if (!response.isCommitted()) {
      response.getHeaders().put(HttpHeader.CONTENT_TYPE, contentType);
    }
    response.write(last, part, then);
  }

  void refuse(int status, String cause) {
    if (status == HttpStatus.SERVICE_UNAVAILABLE_503) {
      response.getHeaders().put(HttpHeader.RETRY_AFTER, 1);
    }
    response.setStatus(status);
    if (JSON_ERRORS.contains(String.valueOf(request.getHttpURI().getCanonicalPath()))) {
      send(JSON, Json.object("error", cause) + "\n");
    } else {
      send(TEXT, cause + "\n");
    }
  }

  void fail(Throwable cause) {
    if (!(cause instanceof JamoException)) {
      // Without the message, which could quote the user's text.
      LoggerFactory.getLogger(Exchange.class)
          .error("{} at {}", cause.getClass().getName(), List.of(cause.getStackTrace()));
    }
    if (response.isCommitted()) {
      done.failed(cause);
    } else if (cause instanceof JamoException) {
      int status = cause instanceof HttpStatusException e ? e.status : HttpStatus.BAD_REQUEST_400;
      refuse(status, String.valueOf(cause.getMessage()));
    } else {
      refuse(HttpStatus.INTERNAL_SERVER_ERROR_500, "internal error; see the server's log");
    }
  }
}
