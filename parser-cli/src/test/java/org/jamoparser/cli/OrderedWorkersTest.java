package org.jamoparser.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jamoparser.cli.input.InputFormat;
import org.jamoparser.cli.input.Origin;
import org.jamoparser.cli.input.Source;
import org.jamoparser.cli.input.Unparsed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class OrderedWorkersTest {
  private static final String LINES =
      IntStream.range(0, 30_000).mapToObj(i -> i + "\n").collect(joining());

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final Set<Thread> used = ConcurrentHashMap.newKeySet();

  private static Source lines(String text) {
    return InputFormat.TOKENS.open(new StringReader(text), new Origin("in", false), null);
  }

  /** Gives the lines back after an uneven delay, so that batches finish out of order. */
  private byte[] echo(List<Unparsed> batch) {
    used.add(Thread.currentThread());
    LockSupport.parkNanos(batch.get(0).number() % 7 * 500_000);
    return batch.stream().map(line -> line.text().text() + "\n").collect(joining()).getBytes(UTF_8);
  }

  @Test
  void outputKeepsTheOrderOfTheInput() throws IOException {
    new OrderedWorkers(lines(LINES), this::echo, out, 5).run();
    assertThat(out.toString(UTF_8)).isEqualTo(LINES);
  }

  @Test
  void oneThreadIsTheCallers() throws IOException {
    new OrderedWorkers(lines(LINES), this::echo, out, 1).run();
    assertThat(used).containsExactly(Thread.currentThread());
  }

  @Test
  void allThatPrecedesAFaultIsWritten() {
    var workers = new OrderedWorkers(lines(LINES + "말 ".repeat(2001)), this::echo, out, 3);
    assertThatThrownBy(workers::run)
        .hasMessageStartingWith("in:30001: expected a sentence of at most 2000 tokens");
    assertThat(out.toString(UTF_8)).isEqualTo(LINES);
  }

  @Test
  void aFailureStopsEveryThreadAndAnEndlessInput() {
    Unparsed word = lines("말").next();
    AtomicInteger batches = new AtomicInteger();
    Function<List<Unparsed>, byte[]> failing =
        batch -> {
          if (batches.incrementAndGet() == 20) {
            throw new OutOfMemoryError("full");
          }
          return new byte[1];
        };
    assertThatThrownBy(new OrderedWorkers(() -> word, failing, out, 3)::run).hasMessage("full");

    OutputStream closed =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("closed");
          }
        };
    assertThatThrownBy(new OrderedWorkers(() -> word, this::echo, closed, 3)::run)
        .hasMessage("closed");
  }
}
