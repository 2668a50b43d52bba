package org.jamoparser.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.nio.file.Path;
import java.util.StringJoiner;
import org.jamoparser.benchmarks.LoadClients.Outcome;
import org.jamoparser.core.JamoException;

/** The server against the command: under a steady load, under overload, and after it. */
final class Serving {
  private static final int CLIENTS = 32;

  /** Twice what the default queue holds. */
  private static final int CROWD = 512;

  /** The steady load pauses after each part, for the live heap to be read. */
  private static final int PARTS = 4;

  private static final int BRIEF_SECONDS = 2;

  private Serving() {}

  static void measure(Bench bench, Table table) throws IOException, InterruptedException {
    bench.prepareLauncher();
    Path sentences = bench.texts.write("requests.txt", bench.texts.sentences(10), "\n").file();
    Workload workload = Workload.of(bench, sentences);
    table.row("The command, warm, to JSON on two cores", workload.commandSpeed(), "words/s");
    warmUpClients(bench, workload);
    long launched = System.nanoTime();
    try (ServerProcess server = new ServerProcess(bench, "--warm-up", bench.smoke ? 1 : 30)) {
      table.row("From launch to ready", Timings.secondsSince(launched), "s");
      LoadClients clients = new LoadClients(server.uri.getPort(), workload.calls());
      Outcome first = new Outcome();
      report(
          table,
          "The first second after it is ready",
          first,
          clients.run(CLIENTS, 1, first),
          workload,
          false);

      Outcome steady = new Outcome();
      double seconds = 0;
      StringJoiner speeds = new StringJoiner(" / ", "", " words/s");
      StringJoiner heaps = new StringJoiner(" / ", "", " MB");
      for (int part = 0; part < PARTS; part++) {
        long before = steady.right().words();
        double taken = clients.run(CLIENTS, (bench.smoke ? 1.0 : 60.0) / PARTS, steady);
        seconds += taken;
        speeds.add("%,.0f".formatted((steady.right().words() - before) / taken));
        heaps.add(Long.toString(liveHeapMegabytes(server)));
      }
      report(
          table,
          "%d clients for %.0f s".formatted(CLIENTS, seconds),
          steady,
          seconds,
          workload,
          false);
      table.row("… by quarter", speeds.toString());
      table.row("… live heap after each quarter", heaps.toString());
      table.row("… passes through the text", clients.passes(), "times");

      Outcome overload = new Outcome();
      report(
          table,
          CROWD + " clients",
          overload,
          clients.run(CROWD, BRIEF_SECONDS, overload),
          workload,
          true);
      Outcome after = new Outcome();
      report(
          table,
          CLIENTS + " clients again",
          after,
          clients.run(CLIENTS, BRIEF_SECONDS, after),
          workload,
          false);
    }
  }

  /** On a server of their own, so that their compiler takes no time from the one that is timed. */
  private static void warmUpClients(Bench bench, Workload workload)
      throws IOException, InterruptedException {
    try (ServerProcess server = new ServerProcess(bench, "--warm-up=0")) {
      new LoadClients(server.uri.getPort(), workload.calls())
          .run(CLIENTS, bench.smoke ? 0.1 : 10, new Outcome());
    }
  }

  private static void report(
      Table table,
      String load,
      Outcome outcome,
      double seconds,
      Workload workload,
      boolean overload) {
    int refused = outcome.refused().count();
    if (outcome.wrong().count() > 0 || (refused > 0 && !overload)) {
      throw new JamoException(
          "%s: %d wrong answers and %d refusals".formatted(load, outcome.wrong().count(), refused));
    }
    table.row(
        load,
        outcome.right().words() / seconds,
        "words/s",
        workload.commandSpeed(),
        "the command",
        overload ? "" : "≥ 0.5");
    table.row("… answers, each equal to the command's", outcome.right().toString());
    if (overload) {
      table.row("… 503s", outcome.refused().toString());
    }
  }

  private static long liveHeapMegabytes(ServerProcess server)
      throws IOException, InterruptedException {
    Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
    Process collection =
        new ProcessBuilder(jcmd.toString(), Long.toString(server.pid()), "GC.run")
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    if (collection.waitFor() != 0) {
      throw new IOException("jcmd could not collect the server's garbage");
    }
    String gauge = "jvm_memory_used_bytes{area=\"heap\"} ";
    try (InputStream in =
        server.uri.resolve("metrics").toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
      String line =
          new String(in.readAllBytes(), UTF_8)
              .lines()
              .filter(l -> l.startsWith(gauge))
              .findFirst()
              .orElseThrow();
      return Math.round(Double.parseDouble(line.substring(gauge.length())) / (1 << 20));
    }
  }
}
