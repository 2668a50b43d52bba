package org.jamoparser.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** Training on two threads beside PyTorch. Both leave out their warm-up and the dev pass. */
final class Training {
  private static final String UNIT = "tokens/s";
  private static final int EPOCHS = 3;
  private static final int DEV_SENTENCES = 20;

  private record Recipe(String config, String train, String dev, List<String> sizes) {}

  private static final Recipe PAPER =
      new Recipe(
          "configs/paper/jamo-100.yaml",
          "udt-v2.0/ko-universal-train.conll",
          "udt-v2.0/ko-universal-dev.conll",
          List.of());

  /** At the peer's sizes. Ours also trains its taggers, which the peer does not have. */
  private static final Recipe BIAFFINE =
      new Recipe(
          "configs/korean-base.yaml",
          Bench.GSD_TRAIN,
          "ud-gsd-2.10/ko_gsd-ud-dev.conllu",
          List.of("jamo=96", "characters=96", "spelled=192", "hidden=128", "arc=128", "label=64"));

  /** The mean epoch after the first third of a run, in which the JIT compiler is still at work. */
  private record Epoch(double tokens, double seconds) {
    double rate() {
      return tokens / seconds;
    }
  }

  private Training() {}

  static void measure(Bench bench, Table table) throws IOException, InterruptedException {
    double share = bench.smoke ? 0.02 : 1;

    Path data = sample(bench, PAPER, share);
    double torch = torch(bench, data.resolve(PAPER.train()), "--head none");
    table.row("PyTorch, the paper's encoder alone, 500 tokens a batch", torch, UNIT);
    Epoch alike = train(bench, PAPER, data, EPOCHS, "--set=batch_tokens=500");
    table.row(
        "`jamo-100`, whole steps of 500, -Xmx1g",
        alike.rate(),
        UNIT,
        torch,
        "PyTorch",
        "1.5 or more");
    Epoch paper = train(bench, PAPER, data, EPOCHS);
    table.row("`jamo-100`, at its own 300", paper.rate(), UNIT, torch, "PyTorch", "1.5 or more");

    data = sample(bench, BIAFFINE, share);
    String sizes = "--head biaffine --jamo 96 --char 96 --word 192 --hidden 128";
    torch = torch(bench, data.resolve(BIAFFINE.train()), sizes);
    table.row("PyTorch, the biaffine network", torch, UNIT);
    Epoch whole = train(bench, BIAFFINE, data, EPOCHS);
    table.row(
        "`korean-base` at those sizes, -Xmx1g", whole.rate(), UNIT, torch, "PyTorch", "2 or more");

    // As many steps as before, so that the compiler has come as far.
    Epoch tenth =
        train(
            bench,
            BIAFFINE,
            sample(bench, BIAFFINE, share / 10),
            bench.smoke ? EPOCHS : 10 * EPOCHS);
    table.row("An epoch of %,.0f tokens".formatted(tenth.tokens()), tenth.seconds(), "s");
    table.row(
        "An epoch of %,.0f tokens".formatted(whole.tokens()),
        whole.seconds(),
        "s",
        tenth.seconds(),
        "the smaller",
        "%.1f or less".formatted(whole.tokens() / tenth.tokens()));
  }

  private static double torch(Bench bench, Path treebank, String options)
      throws IOException, InterruptedException {
    Path script = Bench.named("PEER_SCRIPTS").resolve("torch_train.py");
    Stream<Object> command = Stream.of(script, treebank, "--threads", 2);
    return bench
        .python(2, Stream.concat(command, Stream.of(options.split(" ", -1))).toArray())
        .figure();
  }

  private static Epoch train(Bench bench, Recipe recipe, Path data, int epochs, String... options)
      throws IOException, InterruptedException {
    Path run = Files.createTempDirectory(data, "run");
    Path config = bench.checkout.resolve(recipe.config());
    List<Object> command = new ArrayList<>(List.of("train", config, "--out", run));
    command.addAll(List.of("--set=threads=2", "--set=epochs=" + epochs));
    command.addAll(List.of(options));
    recipe.sizes().forEach(size -> command.add("--set=network." + size));
    bench.jamo(2, command.toArray()).with("JAMO_DATA", data).heap("1g").seconds();
    List<String> lines = Files.readAllLines(run.resolve("metrics.jsonl"));
    List<String> warm = lines.subList(epochs / 3, epochs);
    double tokens = 0;
    double seconds = 0;
    for (String line : warm) {
      JsonNode epoch = new ObjectMapper().readTree(line);
      tokens += epoch.required("tokens").asDouble();
      seconds += epoch.required("seconds").asDouble();
    }
    return new Epoch(tokens / warm.size(), seconds / warm.size());
  }

  /** A data folder with an evenly spaced share of the train file, and a little of dev. */
  private static Path sample(Bench bench, Recipe recipe, double share) throws IOException {
    Path data = Files.createTempDirectory(bench.scratch, "data");
    List<String> all = sentences(recipe.train());
    List<String> kept = new ArrayList<>();
    for (int i = 0; i < all.size(); i += (int) Math.round(1 / share)) {
      kept.add(all.get(i));
    }
    write(data.resolve(recipe.train()), kept);
    write(data.resolve(recipe.dev()), sentences(recipe.dev()).subList(0, DEV_SENTENCES));
    return data;
  }

  private static List<String> sentences(String treebank) throws IOException {
    return Pattern.compile("\n\n").splitAsStream(Files.readString(Bench.data(treebank))).toList();
  }

  private static void write(Path file, List<String> sentences) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, String.join("\n\n", sentences) + "\n\n");
  }
}
