package org.jamoparser;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jamoparser.SentenceReader.Batch;
import org.jspecify.annotations.Nullable;

/**
 * Works on a reader's batches in parallel and delivers the results in order, in bounded memory. The
 * threads are equals, and the caller is one of them: each takes its turn to read a batch, works on
 * it alone, and delivers whatever is next in line. So no thread is set aside to read or write.
 */
final class OrderedWorkers {
  /** A finished batch, and the bytes of output that it holds until its turn. */
  record Result(int bytes, Delivery delivery) {}

  interface Delivery {
    void run() throws IOException;
  }

  interface Work {
    Result apply(Batch batch) throws IOException;
  }

  /** For each thread, the output that may wait for an earlier batch: several ordinary batches. */
  private static final long WAITING_BYTES = 1 << 20;

  private final SentenceReader reader; // Guards itself and batchWeight.
  private final Work work;
  private final int threads;

  /** Grows from one sentence, so that the first result does not wait on a batch of cold code. */
  private int batchWeight = 1;

  // Guarded by this, which may be taken while the reader is held but not the other way round.
  private final Map<Long, Result> finished = new HashMap<>();
  private long finishedBytes;
  private long begun;
  private long delivered;

  /** What ended the input early; all that came before it is still delivered. */
  private @Nullable RuntimeException inputFault;

  /** What stopped the work; nothing more is delivered. */
  private @Nullable Throwable failure;

  OrderedWorkers(SentenceReader reader, int threads, Work work) {
    if (threads < 1) {
      throw new IllegalArgumentException("expected one thread or more, found " + threads);
    }
    this.reader = reader;
    this.work = work;
    this.threads = threads;
    reader.beforeWaiting = this::flush;
  }

  /** Returns when all is delivered, or throws what stopped it. */
  void run() throws IOException {
    for (int i = 1; i < threads; i++) {
      Thread helper = new Thread(this::workToTheEnd, "jamo-parse-" + i);
      helper.setDaemon(true); // After a failure, it may be left waiting for a terminal.
      helper.start();
    }
    workToTheEnd();
    finish();
  }

  /** Finishes the sentences read so far, before the reader waits for more. */
  private void flush() {
    Batch batch = reader.takePending();
    if (!batch.sentences.isEmpty()) {
      process(takeNumber(), batch);
    }
  }

  private void workToTheEnd() {
    try {
      while (true) {
        Batch batch;
        long number;
        synchronized (reader) {
          batch = read();
          if (batch.sentences.isEmpty()) {
            return;
          }
          number = takeNumber();
        }
        process(number, batch);
      }
    } catch (RuntimeException | Error e) {
      fail(e);
    }
  }

  private Batch read() {
    try {
      return reader.read(batchWeight);
    } catch (RuntimeException e) {
      synchronized (this) {
        inputFault = e;
      }
      return new Batch();
    }
  }

  private synchronized long takeNumber() {
    // The first batch has the machine to itself: the JIT compiler needs the other cores.
    awaitDelivered(begun == 1 ? 1 : begun - 4L * threads);
    while (failure == null && finishedBytes > WAITING_BYTES * threads) {
      awaitDelivered(delivered + 1);
    }
    if (failure != null) {
      throw new CancellationException(); // This is how the other threads learn to stop.
    }
    batchWeight = Math.min(4 * batchWeight, SentenceReader.FULL_BATCH);
    return begun++;
  }

  private void process(long number, Batch batch) {
    try {
      deliver(number, work.apply(batch));
    } catch (IOException | RuntimeException | Error e) {
      fail(e);
      throw new CancellationException();
    }
  }

  private synchronized void deliver(long number, Result result) throws IOException {
    finished.put(number, result);
    finishedBytes += result.bytes();
    while (failure == null && finished.containsKey(delivered)) {
      Result next = Objects.requireNonNull(finished.remove(delivered++));
      finishedBytes -= next.bytes();
      next.delivery().run();
    }
    notifyAll();
  }

  private synchronized void fail(Throwable cause) {
    if (failure == null) {
      failure = cause;
    }
    notifyAll();
  }

  private synchronized void awaitDelivered(long count) {
    try {
      while (failure == null && delivered < count) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      fail(e);
    }
  }

  private synchronized void finish() throws IOException {
    awaitDelivered(begun);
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
