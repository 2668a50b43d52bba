package org.jamoparser.cudnn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Commands, grouped into few launches that give the same result as running them in order. A command
 * that needs only its own tile of the one before is fused with it into a task. Each task then runs
 * as late as it can, which gathers the gradients of all the weights into one wide launch.
 */
final class Schedule {
  /** The longs of command.h's struct. */
  private static final int TASK_WORDS = 4;

  /** One launch on the list of tasks at an address, or else a call to a library. */
  record Launch(int blocks, long tasks, Command.@Nullable LibraryCall call) {}

  private static final class Task {
    final List<Command> commands = new ArrayList<>(2);

    /** How many rounds of launches must come after it. */
    int height;

    boolean conflictsWith(Task other) {
      for (Command own : commands) {
        for (Command theirs : other.commands) {
          if (own.conflictsWith(theirs)) {
            return true;
          }
        }
      }
      return false;
    }

    boolean canTake(Command next) {
      // Products that only share their target are better run side by side with other work.
      return next.operation != Operation.PRODUCT
          && commands.stream().allMatch(next::canFollow)
          && commands.stream().anyMatch(next::conflictsWith);
    }

    Command first() {
      return commands.get(0);
    }
  }

  private final List<Launch> launches = new ArrayList<>();
  private final long[] words;

  /** Lays out the commands, then the lists of tasks, to be uploaded at {@code address}. */
  Schedule(List<Command> commands, long address) {
    List<Task> tasks = fuse(commands);
    assignHeights(tasks);
    tasks.sort(
        Comparator.<Task>comparingInt(task -> -task.height)
            .thenComparing(task -> task.first().call != null));
    words = new long[commands.size() * Command.WORDS + tasks.size() * TASK_WORDS];
    int commandAt = 0;
    int taskAt = commands.size() * Command.WORDS;
    for (int from = 0, to; from < tasks.size(); from = to) {
      Command first = tasks.get(from).first();
      long list = address + (long) taskAt * Long.BYTES;
      int blocks = 0;
      to = from;
      do {
        Task task = tasks.get(to++);
        words[taskAt++] = blocks;
        blocks += task.first().blocks();
        words[taskAt++] = blocks;
        words[taskAt++] = address + (long) commandAt * Long.BYTES;
        for (Command command : task.commands) {
          System.arraycopy(command.words, 0, words, commandAt, Command.WORDS);
          commandAt += Command.WORDS;
        }
        words[taskAt++] = address + (long) commandAt * Long.BYTES;
      } while (to < tasks.size() && shareALaunch(tasks.get(from), tasks.get(to)));
      launches.add(new Launch(blocks, list, first.call));
    }
  }

  List<Launch> launches() {
    return launches;
  }

  long[] words() {
    return words;
  }

  private static List<Task> fuse(List<Command> commands) {
    List<Task> tasks = new ArrayList<>();
    for (Command command : commands) {
      if (tasks.isEmpty() || !tasks.get(tasks.size() - 1).canTake(command)) {
        tasks.add(new Task());
      }
      tasks.get(tasks.size() - 1).commands.add(command);
    }
    return tasks;
  }

  private static void assignHeights(List<Task> tasks) {
    for (int i = tasks.size() - 1; i >= 0; i--) {
      Task task = tasks.get(i);
      for (int j = i + 1; j < tasks.size(); j++) {
        Task later = tasks.get(j);
        if (later.height >= task.height && task.conflictsWith(later)) {
          task.height = later.height + 1;
        }
      }
    }
  }

  private static boolean shareALaunch(Task a, Task b) {
    return a.height == b.height && a.first().call == null && b.first().call == null;
  }
}
