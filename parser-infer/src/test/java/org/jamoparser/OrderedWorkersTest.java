package org.jamoparser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.jamoparser.OrderedWorkers.Result;
import org.jamoparser.SentenceReader.Batch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class OrderedWorkersTest {
  private static final String LINES =
      IntStream.range(0, 30_000).mapToObj(i -> i + "\n").collect(joining());

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final Set<Thread> used = ConcurrentHashMap.newKeySet();

  private static SentenceReader lines(Reader text) {
    return new SentenceReader(List.of(TextSource.of(text, "in").as(InputFormat.TOKENS)), null);
  }

  private static SentenceReader lines(String text) {
    return lines(new StringReader(text));
  }

  private static SentenceReader endless() {
    return lines(
        new StringReader("") {
          @Override
          public int read(char[] buffer, int offset, int length) {
            "말\n".getChars(0, 2, buffer, offset);
            return 2;
          }
        });
  }

  /** Gives the lines back after an uneven delay, so that batches finish out of order. */
  private Result echo(Batch batch) {
    used.add(Thread.currentThread());
    LockSupport.parkNanos(batch.sentences.get(0).number() % 7 * 500_000);
    String text =
        batch.sentences.stream().map(line -> line.text().text() + "\n").collect(joining());
    return new Result(text.length(), () -> out.write(text.getBytes(UTF_8)));
  }

  @Test
  void outputKeepsTheOrderOfTheInput() throws IOException {
    new OrderedWorkers(lines(LINES), 5, this::echo).run();
    assertThat(out.toString(UTF_8)).isEqualTo(LINES);
  }

  @Test
  void oneThreadIsTheCallers() throws IOException {
    new OrderedWorkers(lines(LINES), 1, this::echo).run();
    assertThat(used).containsExactly(Thread.currentThread());
  }

  @Test
  void allThatPrecedesAFaultIsWritten() {
    var workers = new OrderedWorkers(lines(LINES + "말 ".repeat(2001)), 3, this::echo);
    assertThatThrownBy(workers::run)
        .hasMessageStartingWith("in:30001: expected a sentence of at most 2000 tokens");
    assertThat(out.toString(UTF_8)).isEqualTo(LINES);
  }

  @Test
  void aFailureStopsEveryThreadAndAnEndlessInput() {
    AtomicInteger batches = new AtomicInteger();
    OrderedWorkers.Work failing =
        batch -> {
          if (batches.incrementAndGet() == 20) {
            throw new OutOfMemoryError("full");
          }
          return new Result(1, () -> {});
        };
    assertThatThrownBy(new OrderedWorkers(endless(), 3, failing)::run).hasMessage("full");

    OrderedWorkers.Delivery closed =
        () -> {
          throw new IOException("closed");
        };
    assertThatThrownBy(new OrderedWorkers(endless(), 3, batch -> new Result(1, closed))::run)
        .hasMessage("closed");
  }
}
