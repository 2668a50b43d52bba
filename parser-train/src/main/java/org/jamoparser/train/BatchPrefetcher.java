package org.jamoparser.train;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jamoparser.train.data.BatchSchedule;
import org.jamoparser.train.data.TrainingBatch;
import org.jspecify.annotations.Nullable;

/** Makes an epoch's batches in order, on threads of its own if it is given any. */
final class BatchPrefetcher implements AutoCloseable {
  private final Iterator<BatchSchedule.Planned> plan;
  private final @Nullable ExecutorService threads;
  private final Deque<CompletableFuture<TrainingBatch>> pending = new ArrayDeque<>();
  private final int depth;

  BatchPrefetcher(List<BatchSchedule.Planned> plan, int threadCount) {
    this.plan = plan.iterator();
    threads = threadCount == 0 ? null : Executors.newFixedThreadPool(threadCount);
    // Deep enough to even out runs of cheap gold batches and of dear labelled ones.
    depth = 8 + 2 * threadCount;
  }

  TrainingBatch next() {
    if (threads == null) {
      return plan.next().labelled().get();
    }
    while (pending.size() < depth && plan.hasNext()) {
      pending.add(CompletableFuture.supplyAsync(plan.next().labelled(), threads));
    }
    return pending.remove().join();
  }

  @Override
  public void close() {
    if (threads != null) {
      threads.shutdownNow();
    }
  }
}
