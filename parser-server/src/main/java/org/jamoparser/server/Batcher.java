package org.jamoparser.server;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jamoparser.Parser;
import org.jamoparser.Sentence;
import org.jamoparser.SentenceReader.Batch;
import org.jspecify.annotations.Nullable;

/**
 * The threads that parse. Each takes what is waiting, up to a full batch, and never waits for more:
 * a lone request is answered at once, and batches grow with the load. Short and long requests have
 * separate queues, and there is one thread more than either may use, so neither holds up the other.
 */
final class Batcher {
  /** How often a task that waits for memory asks again. A client's stall sends no signal. */
  private static final int RETRY_MILLISECONDS = 50;

  /** The tasks of one kind, and how many threads work on them. Guarded by the batcher. */
  private static final class TaskQueue {
    final Deque<ParseTask> waiting = new ArrayDeque<>(); // Admission control bounds it.
    int running;
  }

  private final Parser parser;
  private final Metrics metrics;
  private final int threads;
  private final TaskQueue shortTasks = new TaskQueue();
  private final TaskQueue longTasks = new TaskQueue();
  private final List<Thread> workers = new ArrayList<>();

  Batcher(Parser parser, Metrics metrics, int threads) {
    this.parser = parser;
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

  synchronized void submit(ParseTask task) {
    TaskQueue queue = queueOf(task);
    queue.waiting.add(task);
    if (queue.running < threads) {
      notify(); // Any idle thread will do. One that finishes a batch looks for itself.
    }
  }

  private TaskQueue queueOf(ParseTask task) {
    return task.isShort() ? shortTasks : longTasks;
  }

  private void work() {
    try {
      for (ParseTask task = take(null); ; task = take(task)) {
        parseWaiting(task);
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  /** Waits for the first task of a batch, from the queue that has fewer threads if it can. */
  private synchronized ParseTask take(@Nullable ParseTask previous) throws InterruptedException {
    if (previous != null) {
      queueOf(previous).running--;
    }
    while (true) {
      for (TaskQueue queue :
          shortTasks.running <= longTasks.running
              ? List.of(shortTasks, longTasks)
              : List.of(longTasks, shortTasks)) {
        ParseTask task = queue.running < threads ? poll(queue) : null;
        if (task != null) {
          queue.running++;
          if (hasWork(shortTasks) || hasWork(longTasks)) {
            notify();
          }
          return task;
        }
      }
      wait(hasWork(shortTasks) || hasWork(longTasks) ? RETRY_MILLISECONDS : 0);
    }
  }

  private boolean hasWork(TaskQueue queue) {
    return queue.running < threads && !queue.waiting.isEmpty();
  }

  /** Removes the first task that has the memory to go on. */
  private synchronized @Nullable ParseTask poll(TaskQueue queue) {
    for (Iterator<ParseTask> tasks = queue.waiting.iterator(); tasks.hasNext(); ) {
      ParseTask task = tasks.next();
      if (task.tryStart()) {
        tasks.remove();
        return task;
      }
    }
    return null;
  }

  private void parseWaiting(ParseTask first) {
    Map<ParseTask.Mode, Map<ParseTask, List<Batch>>> byModes = new LinkedHashMap<>();
    double load = 0;
    for (ParseTask task = first; task != null; task = load < 1 ? poll(queueOf(first)) : null) {
      try {
        List<Batch> slice = task.nextSlice(parser);
        byModes.computeIfAbsent(task.mode(), unused -> new LinkedHashMap<>()).put(task, slice);
        load += slice.stream().mapToDouble(Batch::load).sum();
      } catch (RuntimeException | Error e) {
        task.fail(e);
      }
    }
    byModes.forEach(this::parse);
  }

  private void parse(ParseTask.Mode mode, Map<ParseTask, List<Batch>> slices) {
    List<ParseTask> tasks = List.copyOf(slices.keySet());
    int answered = 0;
    try {
      List<List<Sentence>> parsed =
          mode.of(parser).parseBatches(slices.values().stream().flatMap(List::stream).toList());
      metrics.parsed(parsed);
      int end = 0;
      for (Map.Entry<ParseTask, List<Batch>> slice : slices.entrySet()) {
        ParseTask task = slice.getKey();
        end += slice.getValue().size();
        task.answer(parsed.subList(end - slice.getValue().size(), end), () -> submit(task));
        answered++;
      }
    } catch (IOException | RuntimeException | Error e) {
      tasks.subList(answered, tasks.size()).forEach(task -> task.fail(e));
    }
  }
}
