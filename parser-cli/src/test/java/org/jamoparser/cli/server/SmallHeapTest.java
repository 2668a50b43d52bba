package org.jamoparser.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jamoparser.cli.Programs;
import org.jamoparser.cli.Run;
import org.jamoparser.cli.WorstInputs;
import org.jamoparser.cli.WorstInputs.Case;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The worst inputs in a small heap, through the command and the server. {@code -Djamo.heap} and
 * {@code -Djamo.rounds} set the heap and the repeats. It prints times, and asserts none.
 */
@Timeout(600)
@Tag("small-heap")
class SmallHeapTest {
  private static final String HEAP = System.getProperty("jamo.heap", "128m");
  private static final int MAX_BODY = 4 << 20;
  private static final String RAIN = TestServer.json("비가 온다.", "text", "json");

  @TempDir Path folder;

  static IntStream rounds() {
    return IntStream.range(0, Integer.getInteger("jamo.rounds", 1));
  }

  @ParameterizedTest
  @MethodSource("rounds")
  void theCommandParsesAllThatIsWithinItsLimits(int round) throws Exception {
    long start = System.nanoTime();
    for (Case input : new WorstInputs(round).withinLimits()) {
      Run run = parse(input);
      assertThat(run.status()).as("%s: %s", input.name(), run.err()).isZero();
      assertThat(run.out()).as(input.name()).contains("root");
    }
    report("the command's worst inputs", System.nanoTime() - start);
  }

  @ParameterizedTest
  @MethodSource("rounds")
  void theCommandRefusesAllThatIsPastThem(int round) throws Exception {
    long slowest = 0;
    for (Case input : new WorstInputs(round).pastLimits()) {
      long start = System.nanoTime();
      Run run = parse(input);
      slowest = Math.max(slowest, System.nanoTime() - start);
      assertThat(run.err()).as(input.name()).contains(input.refusal());
      assertThat(run.status()).isEqualTo(1);
    }
    report("the command's slowest refusal", slowest);
  }

  private Run parse(Case input) throws Exception {
    Path text = Files.writeString(folder.resolve("in"), input.text());
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    Process process =
        Programs.jamo(
                HEAP,
                "parse",
                text,
                "--input",
                input.input(),
                "--output",
                input.output(),
                "--threads=2")
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      return new Run(process.waitFor(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroyForcibly();
    }
  }

  @ParameterizedTest
  @MethodSource("rounds")
  void theServerAnswersAllAtOnceAmongSlowClients(int round) throws Exception {
    Path log = folder.resolve("log");
    Process process =
        Programs.jamo(HEAP, "serve", "--port=0", "--warm-up=3", "--threads=2")
            .redirectError(log.toFile())
            .start();
    List<Socket> slow = new ArrayList<>();
    try {
      String ready = process.inputReader(UTF_8).readLine();
      TestServer server = new TestServer(URI.create(ready.substring("ready at ".length())));
      refusesAllPastTheLimits(server, round);
      for (int i = 0; i < 256; i++) {
        slow.add(server.begin("눈이 온다."));
      }
      for (int i = 0; i < 16; i++) {
        slow.add(server.begin("a".repeat(1_000_000)));
      }
      List<CompletableFuture<HttpResponse<String>>> heavy = heavyRequests(server, round);
      long slowest = 0;
      while (!heavy.stream().allMatch(CompletableFuture::isDone)) {
        long start = System.nanoTime();
        assertThat(server.parse(RAIN).statusCode()).isEqualTo(200);
        slowest = Math.max(slowest, System.nanoTime() - start);
        Thread.sleep(100);
      }
      assertThat(log).content(UTF_8).doesNotContain("Error");
      for (var answer : heavy) {
        assertThat(answer.join().statusCode()).isEqualTo(200);
        assertThat(answer.join().body()).contains("root");
      }
      report("the slowest short request", slowest);
    } finally {
      process.destroyForcibly();
      for (Socket socket : slow) {
        socket.close();
      }
    }
  }

  private static void refusesAllPastTheLimits(TestServer server, int round) {
    List<Case> inputs = new ArrayList<>(new WorstInputs(round).pastLimits());
    inputs.add(new Case("body", "text", "json", "a".repeat(MAX_BODY), "at most 4194304 bytes"));
    long slowest = 0;
    for (Case input : inputs) {
      String body = TestServer.json(input.text(), input.input(), input.output());
      long start = System.nanoTime();
      assertThat(server.parse(body).body()).as(input.name()).contains(input.refusal());
      slowest = Math.max(slowest, System.nanoTime() - start);
    }
    report("the server's slowest refusal", slowest);
  }

  private static List<CompletableFuture<HttpResponse<String>>> heavyRequests(
      TestServer server, int round) {
    List<CompletableFuture<HttpResponse<String>>> answers = new ArrayList<>();
    for (Case input : new WorstInputs(round).withinLimits()) {
      String body = TestServer.json(input.text(), input.input(), input.output());
      answers.add(patiently(server, "v1/parse", "application/json", body));
    }
    // One Hangul syllable makes a Java string of it twice as large.
    String largest = "가 " + ("a".repeat(4095) + " ").repeat(MAX_BODY / 4096 - 1);
    answers.add(
        patiently(
            server, "v1/parse", "application/json", TestServer.json(largest, "text", "json")));
    String form = "data=" + URLEncoder.encode(largest, UTF_8);
    String stages = "process?tokenizer&tagger&parser";
    answers.add(patiently(server, stages, "application/x-www-form-urlencoded", form));
    String part =
        "--b\r\nContent-Disposition: form-data; name=\"data\"\r\n\r\n" + largest + "\r\n--b--\r\n";
    answers.add(patiently(server, stages, "multipart/form-data; boundary=b", part));
    return answers;
  }

  /** Sends again after a 503, as {@code Retry-After} asks. */
  private static CompletableFuture<HttpResponse<String>> patiently(
      TestServer server, String path, String type, String body) {
    return server
        .post(path, type, BodyPublishers.ofString(body))
        .thenComposeAsync(
            answer ->
                answer.statusCode() == 503
                    ? patiently(server, path, type, body)
                    : CompletableFuture.completedFuture(answer),
            CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS));
  }

  private static void report(String what, long nanoseconds) {
    System.out.println("In " + HEAP + ", " + what + " took " + nanoseconds / 1_000_000 + " ms");
  }
}
