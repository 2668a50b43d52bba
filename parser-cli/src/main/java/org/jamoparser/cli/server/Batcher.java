package org.jamoparser.cli.server;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jamoparser.cli.input.Unparsed;
import org.jamoparser.cli.output.Parsed;
import org.jamoparser.internal.pipeline.Batching;
import org.jamoparser.internal.pipeline.Pipeline;
import org.jspecify.annotations.Nullable;

/**
 * The threads that parse. Each takes what is waiting, up to a full batch, and never waits for more:
 * a lone request is answered at once, and batches grow with the load. Short and long requests have
 * separate queues, and there is one thread more than either may use, so neither holds up the other.
 */
final class Batcher {
  /** How often a job that waits for memory asks again. A client's stall sends no signal. */
  private static final int RETRY_MILLISECONDS = 50;

  /** A job, and where its sentences lie in a batch. */
  private record Share(Job job, int from, int to) {}

  /** The jobs of one kind, and how many threads work on them. Guarded by the batcher. */
  private static final class JobQueue {
    final Deque<Job> waiting = new ArrayDeque<>(); // Admission bounds it.
    int running;
  }

  private final Pipeline pipeline;
  private final Metrics metrics;
  private final int threads;
  private final JobQueue shortJobs = new JobQueue();
  private final JobQueue longJobs = new JobQueue();
  private final List<Thread> workers = new ArrayList<>();

  Batcher(Pipeline pipeline, Metrics metrics, int threads) {
    this.pipeline = pipeline;
    this.metrics = metrics;
    this.threads = threads;
  }

  void start() {
    for (int i = 0; i <= threads; i++) {
      workers.add(new Thread(this::work, "jamo-parse-" + i));
    }
    workers.forEach(Thread::start);
  }

  void stop() {
    workers.forEach(Thread::interrupt);
  }

  synchronized void submit(Job job) {
    JobQueue queue = queueOf(job);
    queue.waiting.add(job);
    if (queue.running < threads) {
      notify(); // Any idle thread will do. One that finishes a batch looks for itself.
    }
  }

  private JobQueue queueOf(Job job) {
    return job.isShort() ? shortJobs : longJobs;
  }

  private void work() {
    try {
      for (Job job = take(null); ; job = take(job)) {
        parseWaiting(job);
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  /** Waits for the first job of a batch, from the queue that has fewer threads if it can. */
  private synchronized Job take(@Nullable Job previous) throws InterruptedException {
    if (previous != null) {
      queueOf(previous).running--;
    }
    while (true) {
      for (JobQueue queue :
          shortJobs.running <= longJobs.running
              ? List.of(shortJobs, longJobs)
              : List.of(longJobs, shortJobs)) {
        Job job = queue.running < threads ? poll(queue) : null;
        if (job != null) {
          queue.running++;
          if (hasWork(shortJobs) || hasWork(longJobs)) {
            notify();
          }
          return job;
        }
      }
      wait(hasWork(shortJobs) || hasWork(longJobs) ? RETRY_MILLISECONDS : 0);
    }
  }

  private boolean hasWork(JobQueue queue) {
    return queue.running < threads && !queue.waiting.isEmpty();
  }

  /** Removes the first job that has the memory to go on. */
  private synchronized @Nullable Job poll(JobQueue queue) {
    for (Iterator<Job> jobs = queue.waiting.iterator(); jobs.hasNext(); ) {
      Job job = jobs.next();
      if (job.tryStart()) {
        jobs.remove();
        return job;
      }
    }
    return null;
  }

  private void parseWaiting(Job first) {
    List<Unparsed> batch = new ArrayList<>();
    List<Share> shares = new ArrayList<>();
    int weight = 0;
    for (Job job = first; job != null; job = weight < Batching.FULL ? poll(queueOf(first)) : null) {
      try {
        int from = batch.size();
        for (Unparsed sentence : job.nextSlice()) {
          batch.add(sentence);
          weight += sentence.weight();
        }
        shares.add(new Share(job, from, batch.size()));
      } catch (RuntimeException | Error e) {
        job.fail(e);
      }
    }
    int answered = 0;
    try {
      List<Parsed> parsed = Parsed.all(batch, pipeline);
      metrics.parsed(batch);
      for (Share share : shares) {
        share.job().answer(parsed.subList(share.from(), share.to()), () -> submit(share.job()));
        answered++;
      }
    } catch (IOException | RuntimeException | Error e) {
      shares.subList(answered, shares.size()).forEach(share -> share.job().fail(e));
    }
  }
}
