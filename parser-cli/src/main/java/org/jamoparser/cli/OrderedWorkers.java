package org.jamoparser.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jamoparser.cli.input.Source;
import org.jamoparser.cli.input.Unparsed;
import org.jamoparser.internal.pipeline.Batching;
import org.jspecify.annotations.Nullable;

/**
 * Turns a stream of sentences into output in the same order, in bounded memory. The threads are
 * equals, and the caller is one of them: each takes its turn to read a batch, works on it alone,
 * and writes whatever is next in line. So no thread is set aside for reading or writing.
 */
final class OrderedWorkers {
  private record Batch(long number, List<Unparsed> sentences) {}

  /** For each thread, the output that may wait for an earlier batch: several ordinary batches. */
  private static final long WAITING_BYTES = 1 << 20;

  private final Source source;
  private final Function<List<Unparsed>, byte[]> work;
  private final OutputStream out;
  private final int threads;

  // Guarded by reading.
  private final Object reading = new Object();
  private List<Unparsed> pending = new ArrayList<>();
  private int pendingWeight;
  private boolean exhausted;

  /** Grows from one sentence, so that the first result does not wait on a batch of cold code. */
  private int batchWeight = 1;

  // Guarded by this, which may be taken while reading is held but not the other way round.
  private final Map<Long, byte[]> finished = new HashMap<>();
  private long finishedBytes;
  private long begun;
  private long written;

  /** What ended the input early; all that came before it is still written. */
  private @Nullable RuntimeException inputFault;

  /** What stopped the work; nothing more is written. */
  private @Nullable Throwable failure;

  OrderedWorkers(
      Source source, Function<List<Unparsed>, byte[]> work, OutputStream out, int threads) {
    this.source = source;
    this.work = work;
    this.out = out;
    this.threads = threads;
  }

  /** Returns when all is written, or throws what stopped it. */
  void run() throws IOException {
    for (int i = 1; i < threads; i++) {
      Thread helper = new Thread(this::workToTheEnd, "jamo-parse-" + i);
      helper.setDaemon(true); // After a failure, it may be left waiting for a terminal.
      helper.start();
    }
    workToTheEnd();
    finish();
  }

  /** Finishes the sentences read so far. The source calls this before it waits for more. */
  void flush() {
    if (!pending.isEmpty()) {
      process(begin());
    }
  }

  private void workToTheEnd() {
    try {
      for (Batch batch = read(); batch != null; batch = read()) {
        process(batch);
      }
    } catch (RuntimeException | Error e) {
      fail(e);
    }
  }

  private @Nullable Batch read() {
    synchronized (reading) {
      try {
        while (!exhausted && pendingWeight < batchWeight) {
          Unparsed sentence = source.next();
          if (sentence == null) {
            exhausted = true;
          } else {
            pending.add(sentence);
            pendingWeight += sentence.weight();
          }
        }
      } catch (RuntimeException e) {
        exhausted = true;
        synchronized (this) {
          inputFault = e;
        }
      }
      return pending.isEmpty() ? null : begin();
    }
  }

  private Batch begin() {
    Batch batch = new Batch(takeNumber(), pending);
    pending = new ArrayList<>();
    pendingWeight = 0;
    batchWeight = Math.min(4 * batchWeight, Batching.FULL);
    return batch;
  }

  private synchronized long takeNumber() {
    // The first batch has the machine to itself: the JIT compiler needs the other cores.
    awaitWritten(begun == 1 ? 1 : begun - 4L * threads);
    while (failure == null && finishedBytes > WAITING_BYTES * threads) {
      awaitWritten(written + 1);
    }
    if (failure != null) {
      throw new CancellationException(); // This is how the other threads learn to stop.
    }
    return begun++;
  }

  private void process(Batch batch) {
    try {
      write(batch.number(), work.apply(batch.sentences()));
    } catch (IOException | RuntimeException | Error e) {
      fail(e);
      throw new CancellationException();
    }
  }

  private synchronized void write(long number, byte[] result) throws IOException {
    finished.put(number, result);
    finishedBytes += result.length;
    while (failure == null && finished.containsKey(written)) {
      byte[] next = Objects.requireNonNull(finished.remove(written++));
      finishedBytes -= next.length;
      out.write(next);
      out.flush();
    }
    notifyAll();
  }

  private synchronized void fail(Throwable cause) {
    if (failure == null) {
      failure = cause;
    }
    notifyAll();
  }

  private synchronized void awaitWritten(long count) {
    try {
      while (failure == null && written < count) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      fail(e);
    }
  }

  private synchronized void finish() throws IOException {
    awaitWritten(begun);
    Throwable cause = failure != null ? failure : inputFault;
    if (cause instanceof IOException io) {
      throw io;
    } else if (cause instanceof RuntimeException unchecked) {
      throw unchecked;
    } else if (cause instanceof Error error) {
      throw error;
    } else if (cause != null) {
      throw new IllegalStateException(cause);
    }
  }
}
