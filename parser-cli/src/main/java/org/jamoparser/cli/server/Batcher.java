package org.jamoparser.cli.server;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jamoparser.cli.input.Unparsed;
import org.jamoparser.cli.output.Parsed;
import org.jamoparser.internal.pipeline.Batching;
import org.jamoparser.internal.pipeline.Pipeline;

/**
 * The threads that parse. Each takes what is waiting, up to a full batch, and never waits for more:
 * a lone request is answered at once, and batches grow with the load.
 */
final class Batcher {
  /** A job, and where its sentences lie in a batch. */
  private record Share(Job job, int from, int to) {}

  private final Pipeline pipeline;
  private final Metrics metrics;
  private final BlockingQueue<Job> queue = new LinkedBlockingQueue<>(); // Admission bounds it.
  private final List<Thread> workers = new ArrayList<>();

  Batcher(Pipeline pipeline, Metrics metrics) {
    this.pipeline = pipeline;
    this.metrics = metrics;
  }

  void start(int threads) {
    for (int i = 0; i < threads; i++) {
      workers.add(new Thread(this::work, "jamo-parse-" + i));
    }
    workers.forEach(Thread::start);
  }

  void stop() {
    workers.forEach(Thread::interrupt);
  }

  void submit(Job job) {
    queue.add(job);
  }

  private void work() {
    try {
      while (true) {
        parseWaiting(queue.take());
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  private void parseWaiting(Job first) {
    List<Unparsed> batch = new ArrayList<>();
    List<Share> shares = new ArrayList<>();
    int weight = 0;
    for (Job job = first; job != null; job = weight < Batching.FULL ? queue.poll() : null) {
      try {
        int from = batch.size();
        for (Unparsed sentence : job.nextSlice()) {
          batch.add(sentence);
          weight += Batching.weight(sentence.text());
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
    } catch (RuntimeException | Error e) {
      shares.subList(answered, shares.size()).forEach(share -> share.job().fail(e));
    }
  }
}
