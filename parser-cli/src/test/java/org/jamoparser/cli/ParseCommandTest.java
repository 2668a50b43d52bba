package org.jamoparser.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParseCommandTest {
  private static final Path CHECKOUT = Path.of(System.getProperty("jamo.checkout"));
  private static final String AWKWARD =
      " \n😀 비가\u00a0온다.\t\t바람도 \u200b분다!\r\n\r\n  # 기호와 _ 기호와 + 기호, a|b\\c를 썼다.문을\u3000닫았다.\u2028끝";

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static List<String[]> words(String conllu) {
    return conllu
        .lines()
        .filter(line -> line.matches("(?s)\\d+\t.*"))
        .map(line -> line.split("\t"))
        .toList();
  }

  private static String misc(String[] word, String key, String absent) {
    Matcher value = Pattern.compile("(?:^|\\|)" + key + "=([^|]*)").matcher(word[9]);
    return value.find() ? value.group(1) : absent;
  }

  private static String unescape(String spaces) {
    Map<String, String> known = Map.of("s", " ", "t", "\t", "r", "\r", "n", "\n");
    return Pattern.compile("\\\\(u(....)|.)")
        .matcher(spaces)
        .replaceAll(
            m ->
                m.group(2) == null
                    ? known.get(m.group(1))
                    : Character.toString(Integer.parseInt(m.group(2), 16)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "lines", "tokens"})
  void theTokensRebuildTheTextAndLieAtTheirOffsets(String input) {
    int[] codePoints = AWKWARD.codePoints().toArray();
    StringBuilder rebuilt = new StringBuilder();
    for (String[] word : words(Run.withInput(AWKWARD, "parse", "--input", input).out())) {
      String after =
          misc(word, "SpaceAfter", "").equals("No") ? "" : misc(word, "SpacesAfter", " ");
      rebuilt
          .append(unescape(misc(word, "SpacesBefore", "")))
          .append(word[1])
          .append(unescape(after));
      String[] range = misc(word, "TokenRange", "").split(":", -1);
      int start = Integer.parseInt(range[0]);
      assertThat(new String(codePoints, start, Integer.parseInt(range[1]) - start))
          .isEqualTo(word[1]);
    }
    assertThat(rebuilt).hasToString(AWKWARD);
  }

  @Test
  void severalFilesPassTheOfficialValidator() throws Exception {
    assumeTrue(Programs.find("udvalidate").isPresent(), "udvalidate is not on the PATH");
    Path parsed = folder.resolve("out.conllu");
    Run run =
        Run.jamo("parse", file("a.txt", AWKWARD), file("b.txt", "그 큰 ".repeat(160)), "-o", parsed);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(parsed).content(UTF_8).contains("# cut = yes", "b.txt\n");
    assertThat(Programs.run("udvalidate", "--lang", "ko", "--level", "3", parsed.toString()))
        .contains("PASSED");
  }

  @Test
  void aTreebankComesBackTheSameOnAnyNumberOfThreads() throws IOException {
    Path gold = CHECKOUT.resolve("examples/tiny-train.conllu");
    String parsed = Run.jamo("parse", gold, "--threads", 1).out();
    assertThat(Run.jamo("parse", gold, "--threads", 3).out()).isEqualTo(parsed);
    String predicted = "(?m)^(\\d+\t[^\t]+)(?:\t[^\t]+){3}(\t[^\t]+)(?:\t[^\t]+){2}";
    assertThat(parsed.replaceAll(predicted, "$1$2"))
        .isEqualTo(Files.readString(gold).replaceAll(predicted, "$1$2"));
  }

  @Test
  void eachResultNamesItsLine() {
    String lines = "비가 온다. 춥다.\r\r \n눈이 온다";
    assertThat(Run.withInput(lines, "parse", "--input", "lines", "--output", "jsonl").out().lines())
        .satisfiesExactly(
            first -> assertThat(first).startsWith("{\"id\":1,\"line\":1,\"text\":\"비가 온다. 춥다.\""),
            second -> assertThat(second).startsWith("{\"id\":2,\"line\":4,\"text\":\"눈이 온다\""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "lines", "tokens", "conllu"})
  void blankInputSucceedsWithNothing(String input) {
    Run run = Run.withInput(" \n\n", "parse", "--input", input);
    assertThat(run.status()).isZero();
    assertThat(run.out()).isEmpty();
  }

  @Test
  void aRefusedLineIsNamedAndLeavesTheOldOutput() throws IOException {
    Path old = file("out", "old");
    Path tooMany = file("many.txt", "비가 온다\n" + "말 ".repeat(2001));
    Run run = Run.jamo("parse", "--input", "tokens", tooMany, "-o", old);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains("many.txt:2: expected a sentence of at most 2000 tokens, found 2001");
    assertThat(old).hasContent("old");
    assertThat(Run.withInput("말".repeat(100_001), "parse", "--input", "lines").err())
        .contains("standard input:1: expected a sentence of at most 100000 characters");
  }

  @Test
  void aMissingFileIsFoundBeforeAnyWork() throws IOException {
    Run run = Run.jamo("parse", file("a.txt", "비가 온다."), folder.resolve("b.txt"));
    assertThat(run.err()).contains("b.txt: no such file");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void windowsKoreanNeedsItsEncodingNamed() {
    byte[] bytes = "비가 온다.".getBytes(Charset.forName("MS949"));
    assertThat(Run.withInput(bytes, "parse").err()).contains("--encoding MS949");
    assertThat(Run.withInput(bytes, "parse", "--encoding", "MS949").out())
        .contains("# text = 비가 온다.");
  }

  @Test
  void aDictionaryKeepsANameWhole() throws IOException {
    Run run = Run.withInput("맛있는우유를 샀다.", "parse", "--dictionary", file("words.txt", "맛있는우유 NNP"));
    assertThat(words(run.out()).get(0)).contains("맛있는우유+를", "NNP+JKO");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "lines"})
  @Timeout(60)
  void eachLineFromAPipeIsAnsweredBeforeTheNext(String input) throws Exception {
    var keyboard = new PipedOutputStream();
    var screen = new PipedInputStream(1 << 16);
    var in = new PipedInputStream(keyboard);
    var out = new PipedOutputStream(screen);
    String[] args = {"parse", "--input", input, "--output", "jsonl", "--threads", "2"};
    var status = CompletableFuture.supplyAsync(() -> Main.run(args, in, out));
    var answers = new BufferedReader(new InputStreamReader(screen, UTF_8));
    for (String line : List.of("비가 온다.", "바람이 분다.", "날이 춥다.")) {
      keyboard.write((line + "\n").getBytes(UTF_8));
      keyboard.flush();
      assertThat(answers.readLine()).contains(line);
    }
    keyboard.close();
    assertThat(status.get()).isZero();
  }

  @Test
  void theManualShowsWhatTheCommandPrints() throws IOException {
    String tree = Run.withInput("동생이 책을 읽었다.", "parse", "--output", "tree").out();
    assertThat(CHECKOUT.resolve("docs/command.md"))
        .content(UTF_8)
        .contains("```text\n" + tree.strip() + "\n```");
  }
}
