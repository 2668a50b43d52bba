package org.jamoparser.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.slf4j.LoggerFactory;

/**
 * Sends the server synthetic requests through its own socket until the JIT compiler falls quiet, so
 * that the HTTP code is compiled as well as the parser.
 */
final class WarmUp {
  private static final int CLIENTS = 16;
  private static final int CHECK_MILLISECONDS = 1000;

  /** The compiler is quiet when it works less than this between two checks. */
  private static final int QUIET_MILLISECONDS = 100;

  private static final List<String> INPUTS = List.of("text", "lines", "tokens");

  /** A probe that the compiled code had never met would slow the first real requests. */
  private static final List<String> PROBES = List.of("health", "metrics", "models", "");

  private final URI server;
  private final BooleanSupplier stopped;
  private volatile boolean finished;

  WarmUp(URI server, BooleanSupplier stopped) {
    this.server = server;
    this.stopped = stopped;
  }

  void run(Duration longest) throws InterruptedException {
    if (longest.isZero()) {
      return;
    }
    List<Thread> clients = new ArrayList<>();
    for (int i = 0; i < CLIENTS; i++) {
      Random random = new Random(i);
      clients.add(new Thread(() -> keepAsking(random), "jamo-warm-up-" + i));
    }
    clients.forEach(Thread::start);
    try {
      awaitQuietCompiler(System.nanoTime() + longest.toNanos());
    } finally {
      finished = true;
    }
    for (Thread client : clients) {
      client.join();
    }
  }

  private void awaitQuietCompiler(long deadline) throws InterruptedException {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    if (compiler == null || !compiler.isCompilationTimeMonitoringSupported()) {
      return;
    }
    // Twice in a row, because a compilation is counted only when it ends.
    int quietChecks = 0;
    while (quietChecks < 2 && System.nanoTime() - deadline < 0 && !finished) {
      long before = compiler.getTotalCompilationTime();
      Thread.sleep(CHECK_MILLISECONDS);
      boolean quiet = compiler.getTotalCompilationTime() - before < QUIET_MILLISECONDS;
      quietChecks = quiet ? quietChecks + 1 : 0;
    }
  }

  private void keepAsking(Random random) {
    try {
      while (!finished && !stopped.getAsBoolean()) {
        String text = SyntheticText.of(random, random.nextInt(50) == 0 ? 100 : 1);
        if (random.nextInt(100) == 0) {
          HttpURLConnection probe = open(PROBES.get(random.nextInt(PROBES.size())));
          probe.setRequestProperty("Connection", "close");
          drain(probe);
        } else if (random.nextInt(4) == 0) {
          String form = "tokenizer&tagger&parser&data=" + URLEncoder.encode(text, UTF_8);
          post("process", "application/x-www-form-urlencoded", form);
        } else {
          String input = INPUTS.get(random.nextInt(INPUTS.size()));
          post(
              "v1/parse",
              Exchange.JSON,
              input.equals("text")
                  ? Json.object("text", text)
                  : Json.object("text", text, "input", input));
        }
      }
    } catch (IOException e) {
      if (!stopped.getAsBoolean()) {
        LoggerFactory.getLogger(WarmUp.class).warn("the warm-up ended early: {}", e.toString());
      }
    } finally {
      finished = true;
    }
  }

  private void post(String path, String contentType, String body) throws IOException {
    HttpURLConnection http = open(path);
    http.setDoOutput(true);
    http.setRequestProperty("Content-Type", contentType);
    try (OutputStream out = http.getOutputStream()) {
      out.write(body.getBytes(UTF_8));
    }
    drain(http);
  }

  private HttpURLConnection open(String path) throws IOException {
    var http = (HttpURLConnection) server.resolve(path).toURL().openConnection(Proxy.NO_PROXY);
    http.setConnectTimeout(5_000);
    return http;
  }

  /** Small limits may refuse a request, which does no harm. */
  private static void drain(HttpURLConnection http) throws IOException {
    try (InputStream answer =
        http.getResponseCode() == 200 ? http.getInputStream() : http.getErrorStream()) {
      if (answer != null) {
        answer.transferTo(OutputStream.nullOutputStream());
      }
    }
  }
}
