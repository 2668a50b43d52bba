package org.jamoparser.server;

import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.component.LifeCycle;
import org.jamoparser.Parser;
import org.jamoparser.core.JamoException;
import org.slf4j.LoggerFactory;

/**
 * The server's life: it starts, warms up, and on closing finishes the requests in hand. A request
 * goes through {@link Routes}, {@link BodyReader} and {@link Batcher}; no thread waits on a client.
 */
public final class ParseServer implements AutoCloseable {
  /**
   * What {@code jamo serve} takes as options.
   *
   * @param threads how many parse
   * @param maxBody in bytes
   * @param queue the most requests that have arrived whole and are not yet answered
   */
  public record Settings(String host, int port, int threads, int maxBody, int queue) {}

  private static final int MAX_HEADER_BYTES = 64 << 10; // A UDPipe request can be a GET.
  private static final int HEAP_PER_CONNECTION = 2 * MAX_HEADER_BYTES;
  private static final int BACKLOG = 1024;
  private static final int GRACE_SECONDS = 30;

  private final Server jetty = new Server();
  private final ServerConnector connector;
  private final InetAddress address;
  private final Batcher batcher;
  private final Routes routes;
  private final GracefulHandler graceful;

  private ParseServer(Parser parser, Settings settings) {
    address = resolve(settings.host());
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    http.setRequestHeaderSize(MAX_HEADER_BYTES);
    connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
    connector.setHost(address.getHostAddress());
    connector.setPort(settings.port());
    connector.setAcceptQueueSize(BACKLOG);
    long heap = Runtime.getRuntime().maxMemory();
    limitConnections(heap);
    AdmissionControl admission = new AdmissionControl(settings, heap);
    Metrics metrics = new Metrics(admission);
    batcher = new Batcher(parser, metrics, settings.threads());
    routes = new Routes(parser, admission, batcher, metrics);
    graceful = new GracefulHandler(routes);
    jetty.getMimeTypes().addMimeMapping("html", "text/html;charset=utf-8");
    jetty.getMimeTypes().addMimeMapping("css", "text/css; charset=utf-8");
    jetty.getMimeTypes().addMimeMapping("js", "text/javascript; charset=utf-8");
    jetty.addConnector(connector);
    jetty.setHandler(graceful);
    jetty.setErrorHandler(Routes::handleError);
  }

  /** At the limit, connections that are silent for a second make way for new ones. */
  private void limitConnections(long heap) {
    var limit =
        new NetworkConnectionLimit(
            (int) Math.min(Integer.MAX_VALUE, heap / HEAP_PER_CONNECTION), connector);
    limit.setEndPointIdleTimeout(1000);
    jetty.addBean(limit);
  }

  /** Returns a server that answers, though {@code /health} says no until {@link #warmUp}. */
  public static ParseServer start(Parser parser, Settings settings) {
    ParseServer server = new ParseServer(parser, settings);
    try {
      server.connector.open();
    } catch (IOException e) {
      throw new JamoException(
          "cannot listen on %s port %d: %s; choose another with --port or --host"
              .formatted(
                  settings.host(),
                  settings.port(),
                  Objects.requireNonNullElse(e.getCause(), e).getMessage()),
          e);
    }
    server.batcher.start();
    LifeCycle.start(server.jetty);
    return server;
  }

  private static InetAddress resolve(String host) {
    try {
      return InetAddress.getByName(host);
    } catch (UnknownHostException e) {
      throw new JamoException("--host: expected an address of this machine, found " + host, e);
    }
  }

  /** Where a client on this machine finds the server. */
  public URI uri() {
    InetAddress near = address.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : address;
    String host = near.getHostAddress();
    host = host.contains(":") ? "[" + host + "]" : host;
    return URI.create("http://" + host + ":" + connector.getLocalPort() + "/");
  }

  /** Exercises the server until it runs at full speed. Returns false if it was closed meanwhile. */
  public boolean warmUp(Duration longest) throws InterruptedException {
    new WarmUp(uri(), graceful::isShutdown).run(longest);
    routes.becomeReady();
    return !graceful.isShutdown();
  }

  public void join() throws InterruptedException {
    jetty.join();
  }

  /** Refuses new requests, waits for those in hand, and stops. */
  @Override
  public void close() {
    try {
      graceful.shutdown().get(GRACE_SECONDS, TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException e) {
      LoggerFactory.getLogger(ParseServer.class)
          .warn("stopping with {} requests unfinished", graceful.getCurrentRequestCount());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    LifeCycle.stop(jetty);
    batcher.stop();
  }
}
