package org.jamoparser.internal.cpu;

import java.util.function.IntConsumer;

/** Runs tasks that write to separate places, so that their order cannot change a result. */
public interface Workers {
  Workers CALLER =
      new Workers() {
        @Override
        public int count() {
          return 1;
        }

        @Override
        public void run(int tasks, IntConsumer task) {
          for (int i = 0; i < tasks; i++) {
            task.accept(i);
          }
        }
      };

  int count();

  /** Runs tasks 0 to {@code tasks - 1} and returns when all are done. Tasks must not call this. */
  void run(int tasks, IntConsumer task);

  /** Splits 0 to {@code size} into a range for each worker. */
  default void split(int size, Range task) {
    int parts = Math.min(count(), size);
    run(
        parts,
        i -> task.run((int) ((long) size * i / parts), (int) ((long) size * (i + 1) / parts)));
  }

  /** Work on the items from one index up to another. */
  interface Range {
    void run(int from, int to);
  }
}
