package org.jamoparser.train.cpu;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jamoparser.internal.cpu.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Workers for tasks that last microseconds. A training step hands out hundreds, and waking a
 * sleeping thread for each would cost more than it saves, so idle threads spin for a moment first.
 */
final class ThreadPool implements Workers, AutoCloseable {

  /** Longer than the serial work between two operations of a step, so workers are seldom parked. */
  private static final long SPIN_NANOS = 300_000;

  private final List<Thread> threads = new ArrayList<>();
  private volatile Job job = new Job(0, task -> {});
  private volatile boolean closed;

  ThreadPool(int count) {
    for (int i = 1; i < count; i++) {
      Thread thread = new Thread(this::serve, "jamo-train-" + i);
      thread.setDaemon(true);
      thread.start();
      threads.add(thread);
    }
  }

  @Override
  public int count() {
    return threads.size() + 1;
  }

  @Override
  public void run(int tasks, IntConsumer task) {
    if (tasks == 1 || threads.isEmpty()) {
      CALLER.run(tasks, task);
      return;
    }
    Job next = new Job(tasks, task);
    job = next;
    threads.forEach(LockSupport::unpark);
    next.help();
    long start = System.nanoTime();
    while (next.unfinished.get() > 0) {
      if (System.nanoTime() - start < 10 * SPIN_NANOS) {
        Thread.onSpinWait();
      } else {
        LockSupport.parkNanos(SPIN_NANOS / 10);
      }
    }
    Throwable failure = next.failure;
    if (failure instanceof Error error) {
      throw error;
    } else if (failure instanceof RuntimeException exception) {
      throw exception;
    }
  }

  private void serve() {
    long lastWork = System.nanoTime();
    while (!closed) {
      if (job.help()) {
        lastWork = System.nanoTime();
      } else if (System.nanoTime() - lastWork < SPIN_NANOS) {
        Thread.onSpinWait();
      } else {
        LockSupport.park();
        lastWork = System.nanoTime();
      }
    }
  }

  @Override
  public void close() {
    closed = true;
    threads.forEach(LockSupport::unpark);
  }

  private static final class Job {
    private final int tasks;
    private final IntConsumer task;
    private final AtomicInteger taken = new AtomicInteger();
    private final AtomicInteger unfinished;
    private volatile @Nullable Throwable failure;

    Job(int tasks, IntConsumer task) {
      this.tasks = tasks;
      this.task = task;
      unfinished = new AtomicInteger(tasks);
    }

    /** Runs tasks until none is left, and says whether it ran any. */
    boolean help() {
      boolean helped = false;
      while (taken.get() < tasks) {
        int index = taken.getAndIncrement();
        if (index < tasks) {
          try {
            task.accept(index);
          } catch (RuntimeException | Error e) {
            failure = e;
          }
          unfinished.decrementAndGet();
          helped = true;
        }
      }
      return helped;
    }
  }
}
