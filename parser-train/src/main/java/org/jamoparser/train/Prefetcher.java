package org.jamoparser.train;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Makes the items from 0 to {@code count} in order, ahead on threads if it is given any. */
final class Prefetcher<T> implements AutoCloseable {
  private final int count;
  private final IntFunction<T> make;
  private final @Nullable ExecutorService threads;
  private final Deque<CompletableFuture<T>> pending = new ArrayDeque<>();
  private final int depth;
  private int started;

  Prefetcher(int count, IntFunction<T> make, int threadCount) {
    this.count = count;
    this.make = make;
    threads = threadCount == 0 ? null : Executors.newFixedThreadPool(threadCount);
    // Deep enough to even out runs of cheap gold batches and of dear labelled ones.
    depth = 8 + 4 * threadCount;
  }

  T next() {
    if (threads == null) {
      return make.apply(started++);
    }
    while (pending.size() < depth && started < count) {
      int index = started++;
      pending.add(CompletableFuture.supplyAsync(() -> make.apply(index), threads));
    }
    return join(pending.remove());
  }

  /** Waits for a result, and throws what its task threw. */
  static <R> R join(CompletableFuture<R> future) {
    try {
      return future.join();
    } catch (CompletionException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause());
    }
  }

  @Override
  public void close() {
    if (threads != null) {
      threads.shutdownNow();
    }
  }
}
