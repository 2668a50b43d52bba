package org.jamoparser.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jamoparser.OutputFormat;
import org.jamoparser.Parser;
import org.jamoparser.benchmarks.Texts.Text;
import tools.jackson.databind.json.JsonMapper;

/** Every {@link Feature} through every interface, on a large text and on single sentences. */
public final class FeatureRates {
  private static final int SENTENCES = 300;
  private static final int ENTRIES = 5000;
  private static final Pattern NAME = Pattern.compile("[가-힣]{3,}(?=[을를의에] )");

  /** The dictionary is empty unless the feature is that; {@code small} has a sentence a line. */
  private record Task(Feature feature, Path dictionary, Path large, Path small) {}

  /** The time of the large text, and then the median for a sentence. */
  private record Seconds(double large, double small) {}

  private final Bench bench;
  private final Path python;
  private final String small;

  private FeatureRates(Bench bench) throws IOException, InterruptedException {
    this.bench = bench;
    python = PythonRates.install(bench);
    bench.prepareLauncher();
    List<String> sentences = bench.texts.sentences(2);
    small =
        String.join(
            "\n", sentences.subList(Math.max(0, sentences.size() - SENTENCES), sentences.size()));
  }

  static void measure(Bench bench, Table table) throws IOException, InterruptedException {
    FeatureRates rates = new FeatureRates(bench);
    Text text = bench.texts.paragraphs(1);
    table.row("The large text", "%,d words".formatted(text.words()));
    for (Feature feature : Feature.values()) {
      Task task = rates.task(feature, text);
      Map<String, Seconds> times = new LinkedHashMap<>();
      Seconds command = rates.command(task);
      times.put("command", command);
      times.put("library", rates.library(task));
      times.put("Python", rates.python(task));
      times.put("server", rates.server(task));
      times.forEach(
          (way, seconds) -> {
            String name = feature.title + ", " + way;
            double rate = text.words() / seconds.large();
            table.row(name, rate, "words/s", text.words() / command.large(), "the command", "");
            table.row("… a sentence", 1e3 * seconds.small(), "ms");
          });
    }
  }

  private Task task(Feature feature, Text text) throws IOException {
    String large = Files.readString(text.file());
    List<String> entries =
        NAME.matcher(feature == Feature.DICTIONARY ? large : "")
            .results()
            .map(name -> name.group() + " NNP")
            .distinct()
            .limit(ENTRIES)
            .toList();
    UnaryOperator<String> typed = s -> feature == Feature.SPACING ? s.replace(" ", "") : s;
    return new Task(
        feature,
        Files.write(bench.scratch.resolve("dictionary.txt"), entries),
        Files.writeString(bench.scratch.resolve("large.txt"), typed.apply(large)),
        Files.writeString(bench.scratch.resolve("small.txt"), typed.apply(small)));
  }

  /** Its times alone include the JVM's start and the model's loading. */
  private Seconds command(Task task) throws IOException, InterruptedException {
    Feature feature = task.feature();
    List<Object> command = new ArrayList<>(List.of("parse", "--threads=1"));
    command.addAll(List.of("--scheme", feature.scheme, "--output", feature.output));
    command.addAll(List.of("--dictionary", task.dictionary()));
    command.addAll(feature.trees() ? List.of() : List.of("--no-tree"));
    Path one =
        Files.write(
            bench.scratch.resolve("one.txt"), Files.readAllLines(task.small()).subList(0, 1));
    Function<Path, Job> job =
        file -> bench.jamo(2, Stream.concat(command.stream(), Stream.of(file)).toArray());
    return new Seconds(job.apply(task.large()).seconds(), job.apply(one).seconds());
  }

  private Seconds library(Task task) throws IOException, InterruptedException {
    return printed(bench.java(2, arguments(task, Bench.VECTOR_API, FeatureRates.class.getName())));
  }

  private Seconds python(Task task) throws IOException, InterruptedException {
    Path script = bench.checkout.resolve("benchmarks/feature_speed.py");
    return printed(
        bench
            .pinned(2, python, arguments(task, script))
            .with("JAVA_HOME", System.getProperty("java.home")));
  }

  private static Object[] arguments(Task task, Object... first) {
    Feature feature = task.feature();
    Stream<Object> rest =
        Stream.of(
            feature.scheme,
            feature.output,
            feature.trees(),
            task.dictionary(),
            task.large(),
            task.small());
    return Stream.concat(Stream.of(first), rest).toArray();
  }

  private static Seconds printed(Job job) throws IOException, InterruptedException {
    double[] figures = job.figures();
    return new Seconds(figures[0], figures[1]);
  }

  private Seconds server(Task task) throws IOException {
    try (ServerProcess server =
        new ServerProcess(bench, "--warm-up=0", "--threads=1", "--dictionary", task.dictionary())) {
      URI uri = server.uri.resolve("v1/parse");
      return time(text -> post(uri, task.feature(), text), task.large(), task.small());
    }
  }

  private static void post(URI uri, Feature feature, String text) {
    Map<String, Object> request =
        Map.of(
            "text",
            text,
            "scheme",
            feature.scheme,
            "output",
            feature.output,
            "tree",
            feature.trees());
    try {
      URLConnection connection = uri.toURL().openConnection(Proxy.NO_PROXY);
      connection.setRequestProperty("Content-Type", "application/json");
      connection.setDoOutput(true);
      JsonMapper.shared().writeValue(connection.getOutputStream(), request);
      try (InputStream answer = connection.getInputStream()) {
        answer.transferTo(OutputStream.nullOutputStream());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Seconds time(Consumer<String> parse, Path large, Path small) throws IOException {
    ToDoubleFunction<String> seconds = text -> Timings.seconds(() -> parse.accept(text));
    return new Seconds(
        seconds.applyAsDouble(Files.readString(large)),
        Timings.median(Files.readAllLines(small).stream().mapToDouble(seconds).toArray()));
  }

  /** The library's twin of {@code feature_speed.py}. */
  public static void main(String[] args) throws IOException {
    Parser whole = Parser.load().withScheme(args[0]).withDictionary(Path.of(args[3]));
    Parser parser = Boolean.parseBoolean(args[2]) ? whole : whole.withoutTrees();
    OutputFormat format = OutputFormat.valueOf(args[1].toUpperCase(Locale.ROOT));
    Seconds seconds =
        time(text -> format.format(parser.parse(text)), Path.of(args[4]), Path.of(args[5]));
    System.out.println(seconds.large() + " " + seconds.small());
  }
}
