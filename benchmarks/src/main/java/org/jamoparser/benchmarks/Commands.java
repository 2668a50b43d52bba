package org.jamoparser.benchmarks;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jamoparser.benchmarks.Texts.Text;

/** The wall time of the other commands and of the library's batches, on two cores. */
final class Commands {
  private final Bench bench;
  private final Table table;

  private Commands(Bench bench, Table table) {
    this.bench = bench;
    this.table = table;
  }

  static void measure(Bench bench, Table table) throws IOException, InterruptedException {
    bench.prepareLauncher();
    Commands commands = new Commands(bench, table);
    commands.onText(
        bench.texts.write("small.txt", bench.texts.sentences(1).subList(0, 10), "\n\n"));
    if (!bench.smoke) {
      commands.onText(bench.texts.paragraphs(1));
    }
    commands.embed(bench.texts.paragraphs(1));
    commands.embed(bench.texts.paragraphs(10));
    commands.onTreebank(bench.checkout.resolve("examples/tiny-dev.conllu"));
    if (!bench.smoke) {
      commands.onTreebank(Bench.data(Bench.GSD_TRAIN));
    }
    commands.tune();
    commands.download();
    commands.time("`info`", "info");
    commands.time("`doctor --backend cpu`", "doctor", "--backend", "cpu");
    Path config = bench.checkout.resolve("configs/quickstart.yaml");
    commands.time(
        "`train`, the quick start", "train", config, "--out", bench.scratch.resolve("quickstart"));
  }

  private void onText(Text text) throws IOException, InterruptedException {
    String size = ", %,d words".formatted(text.words());
    for (String format : List.of("conllu", "tree")) {
      time("`parse --output " + format + "`" + size, "parse", "--output", format, text.file());
    }
    StringBuilder rows = new StringBuilder("id,text\n");
    for (String line : Files.readAllLines(text.file())) {
      rows.append(line.isBlank() ? "" : "1,\"" + line.replace("\"", "\"\"") + "\"\n");
    }
    time(
        "`parse`, a CSV table" + size,
        "parse",
        Files.writeString(bench.scratch.resolve("table.csv"), rows));
    Job batch = bench.java(2, Bench.VECTOR_API, Library.class.getName(), "batch", text.file());
    table.row("`Parser.parseAll`, one thread" + size, batch.seconds(), "s");
  }

  private void embed(Text text) throws IOException, InterruptedException {
    String name = "`embed --unit stem`, %,d words".formatted(text.words());
    Path stems = bench.scratch.resolve("stems.vec");
    int dimensions = bench.smoke ? 8 : 64;
    time(name, "embed", "--unit", "stem", "--dimensions", dimensions, "-o", stems, text.file());
  }

  private void onTreebank(Path gold) throws IOException, InterruptedException {
    String name = ", " + gold.getFileName();
    Path parsed = bench.scratch.resolve("parsed.conllu");
    time("`parse`" + name, "parse", gold, "-o", parsed);
    time("`eval`" + name, "eval", gold, parsed);
    time("`check`" + name, "check", gold);
    time("`convert head-final`" + name, "convert", "head-final", parsed);
  }

  /** On the model's own analyses, which take as long to learn as corrected ones. */
  private void tune() throws IOException, InterruptedException {
    List<String> sentences = bench.texts.sentences(1).subList(0, bench.smoke ? 10 : 300);
    Text text = bench.texts.write("tuning.txt", sentences, "\n");
    Path corrected = bench.scratch.resolve("corrected.conllu");
    bench.jamo(2, "parse", "--input=lines", text.file()).seconds(corrected);
    time(
        "`train`, tuning on %d sentences".formatted(sentences.size()),
        "train",
        bench.checkout.resolve("configs/tune.yaml"),
        "--data",
        bench.scratch,
        "--out",
        bench.scratch.resolve("tuned"));
  }

  /** From a loopback mirror of the data folder, so that no network is timed. */
  private void download() throws IOException, InterruptedException {
    Path folder = Bench.data("ud-gsd-2.10");
    InetAddress loopback = InetAddress.getLoopbackAddress();
    HttpServer mirror = HttpServer.create(new InetSocketAddress(loopback, 0), 0);
    mirror.createContext(
        "/",
        exchange -> {
          try (exchange) {
            Path file = folder.resolve(Path.of(exchange.getRequestURI().getPath()).getFileName());
            exchange.sendResponseHeaders(200, Files.size(file));
            Files.copy(file, exchange.getResponseBody());
          }
        });
    mirror.start();
    try {
      String url = "http://localhost:" + mirror.getAddress().getPort();
      Path into = bench.scratch.resolve("downloads");
      time(
          "`download`, GSD over loopback",
          "download",
          "ud-gsd-2.10",
          "--mirror",
          url,
          "--data",
          into);
    } finally {
      mirror.stop(0);
    }
  }

  private void time(String name, Object... arguments) throws IOException, InterruptedException {
    table.row(name, bench.jamo(2, arguments).seconds(), "s");
  }
}
