package org.jamoparser.cli;

import static java.util.Objects.requireNonNull;

import java.text.DecimalFormat;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jamoparser.train.Trainer;
import org.jspecify.annotations.Nullable;

/** Shows a run's progress, and on Ctrl-C or SIGTERM holds the JVM until it has a checkpoint. */
final class TrainingMonitor implements Trainer.Watcher, AutoCloseable {
  private static final int WIDTH = 120;

  private final CountDownLatch finished = new CountDownLatch(1);
  private final Thread hook = new Thread(this::stopAndWait, "jamo-checkpoint");
  private volatile boolean stopping;
  private volatile boolean underWay;
  private @Nullable ProgressBar bar;

  @Override
  public void started(long done, long total) {
    Runtime.getRuntime().addShutdownHook(hook);
    // A log file gets a line a minute in place of a bar that redraws itself.
    boolean terminal = isTerminal();
    bar =
        new ProgressBarBuilder()
            .setTaskName("training")
            .setInitialMax(total)
            .startsFrom(done, Duration.ZERO)
            .setUnit(" tokens", 1)
            .showSpeed(new DecimalFormat("0"))
            .setStyle(ProgressBarStyle.ASCII)
            .clearDisplayOnFinish()
            .setUpdateIntervalMillis(terminal ? 500 : 60_000)
            .setConsumer(
                terminal
                    ? new ConsoleProgressBarConsumer(System.err)
                    : new DelegatingProgressBarConsumer(this::log, WIDTH))
            .build();
  }

  private void log(String line) {
    if (underWay) {
      System.err.println(line);
    }
  }

  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs JDK 22; 17 and 25 give null.
  private static boolean isTerminal() {
    return System.console() != null;
  }

  @Override
  public boolean stepped(int epoch, int tokens) {
    requireNonNull(bar).stepBy(tokens).setExtraMessage(" epoch " + epoch);
    underWay = true;
    return !stopping;
  }

  private void stopAndWait() {
    stopping = true;
    try {
      finished.await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    underWay = false;
    if (bar != null) {
      bar.close();
    }
    finished.countDown();
  }
}
