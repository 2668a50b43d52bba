package org.jamoparser.train;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jamoparser.train.data.Curriculum;
import org.jamoparser.train.data.Lesson;
import org.jspecify.annotations.Nullable;

/** Makes an epoch's lessons in order, on threads of its own if it is given any. */
final class Lookahead implements AutoCloseable {
  private final Iterator<Curriculum.Planned> plan;
  private final @Nullable ExecutorService threads;
  private final Deque<CompletableFuture<Lesson>> pending = new ArrayDeque<>();
  private final int depth;

  Lookahead(List<Curriculum.Planned> plan, int threadCount) {
    this.plan = plan.iterator();
    threads = threadCount == 0 ? null : Executors.newFixedThreadPool(threadCount);
    // Deep enough to even out runs of cheap gold batches and of dear labelled ones.
    depth = 8 + 2 * threadCount;
  }

  Lesson next() {
    if (threads == null) {
      return plan.next().lesson().get();
    }
    while (pending.size() < depth && plan.hasNext()) {
      pending.add(CompletableFuture.supplyAsync(plan.next().lesson(), threads));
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
