package org.jamoparser.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/**
 * A request for each line of a file, with the answer that the command gave.
 *
 * @param commandSpeed the command's words/s over the second half of the text, when it is warm
 */
record Workload(List<Call> calls, double commandSpeed) {
  /**
   * One request.
   *
   * @param checksum of the sentence's JSON, as it must come between the answer's square brackets
   */
  record Call(byte[] request, int words, long checksum) {}

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern POSITION =
      Pattern.compile("^\\{\"id\":\\d+,\"line\":\\d+|(,\"(?:start|end)\":)(\\d+)");

  /** Runs {@code jamo parse} on a file with a sentence a line. */
  static Workload of(Bench bench, Path sentences) throws IOException, InterruptedException {
    Path parsed = bench.scratch.resolve("sentences.jsonl");
    Job command = bench.jamo(2, "parse", "--input=lines", "--output=jsonl", sentences);
    double seconds = secondsForSecondHalf(command, parsed);
    List<Call> calls = new ArrayList<>();
    long bytes = 0;
    long laterWords = 0;
    long half = Files.size(parsed) / 2;
    try (BufferedReader lines = Files.newBufferedReader(parsed)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        Call call = call(line);
        calls.add(call);
        bytes += line.getBytes(UTF_8).length + 1;
        laterWords += bytes > half ? call.words() : 0;
      }
    }
    return new Workload(calls, laterWords / seconds);
  }

  private static double secondsForSecondHalf(Job command, Path output)
      throws IOException, InterruptedException {
    Process process = command.start();
    NavigableMap<Long, Long> timeOfByte = new TreeMap<>();
    long total = 0;
    byte[] block = new byte[1 << 16];
    try (InputStream in = process.getInputStream();
        OutputStream out = Files.newOutputStream(output)) {
      for (int count = in.read(block); count >= 0; count = in.read(block)) {
        out.write(block, 0, count);
        total += count;
        timeOfByte.put(total, System.nanoTime());
      }
    }
    if (process.waitFor() != 0 || total == 0) {
      throw new IOException("no sentences from " + command);
    }
    return (timeOfByte.lastEntry().getValue() - timeOfByte.ceilingEntry(total / 2).getValue())
        / 1e9;
  }

  /** Sent alone, a sentence is the first, at offset 0 of line 1. */
  private static Call call(String line) throws IOException {
    JsonNode sentence = JSON.readTree(line);
    long start = sentence.get("start").asLong();
    String expected =
        POSITION
            .matcher(line)
            .replaceAll(
                m ->
                    m.group(1) == null
                        ? "{\"id\":1,\"line\":1"
                        : m.group(1) + (Long.parseLong(m.group(2)) - start));
    CRC32C checksum = new CRC32C();
    checksum.update(expected.getBytes(UTF_8));
    String text = sentence.get("text").asString();
    String body = JSON.writeValueAsString(Map.of("text", text, "input", "lines"));
    String request =
        "POST /v1/parse HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s"
            .formatted(body.getBytes(UTF_8).length, body);
    return new Call(request.getBytes(UTF_8), Texts.words(text), checksum.getValue());
  }
}
