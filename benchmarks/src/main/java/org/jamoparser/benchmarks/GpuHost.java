package org.jamoparser.benchmarks;

import com.sun.jna.NativeLibrary;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jamoparser.cudnn.CudnnProvider;
import org.jamoparser.train.Trainer;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.config.Config;
import org.jamoparser.train.data.DataFiles;
import org.jamoparser.train.yaml.ConfigLoader;

/** What a step of {@code configs/cudnn.yaml} costs the host, on a card that does nothing. */
public final class GpuHost implements Trainer.Watcher {
  /** Epochs long enough that the one before has been saved by the middle of the next. */
  private static final int COPIES = 10;

  private static final int EPOCHS = 6;

  private final NativeLibrary card = NativeLibrary.getInstance("libcuda.so.1");
  private long total;
  private long done;
  private int steps;
  private double[] first = {};
  private double[] last = {};

  private GpuHost() {}

  static void measure(Bench bench, Table table) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(bench.scratch, "card");
    bench
        .pinned(2, bench.checkout.resolve("backends/cudnn/src/test/cpp/build"), folder, "-DIDLE")
        .seconds();
    String treebank = Files.readString(Bench.data(Bench.GSD_TRAIN));
    Files.writeString(folder.resolve("train.conllu"), treebank);
    Files.writeString(folder.resolve("more.conllu"), treebank.repeat(bench.smoke ? 1 : COPIES - 1));
    Files.copy(bench.checkout.resolve("examples/tiny-dev.conllu"), folder.resolve("dev.conllu"));
    Path figures = folder.resolve("figures.txt");
    bench
        .java(
            2,
            Bench.VECTOR_API,
            GpuHost.class.getName(),
            bench.checkout.resolve("configs/cudnn.yaml"),
            folder)
        .with("LD_LIBRARY_PATH", folder)
        .seconds(figures);
    double[] step = Files.readAllLines(figures).stream().mapToDouble(Double::parseDouble).toArray();
    table.row("A 500-token step: the launching thread", step[0], "ms", 0.7, "0.7 ms", "1 or less");
    table.row("All threads, with the collector's", step[1], "ms", 1.5, "1.5 ms", "1 or less");
    table.row("Launches", step[2], "a step", 70, "70", "1 or less");
    table.row("Uploads", step[3], "a step", 2, "2", "1 or less");
    table.row("Uploaded", step[4] / 1000, "kB a step");
    table.row("Waits that would leave the card idle", step[5], "a step");
  }

  /** Trains the config on the folder's files, and prints the means over the last half epoch. */
  public static void main(String[] args) {
    Path folder = Path.of(args[1]);
    Config config =
        ConfigLoader.load(
            Path.of(args[0]),
            List.of(
                "data.train=train.conllu",
                "data.dev=dev.conllu",
                "data.sources=[{file: more.conllu, weight: %d}]".formatted(COPIES),
                "epochs=" + EPOCHS),
            Config.class);
    try (Backend backend = new CudnnProvider().open(1)) {
      GpuHost meter = new GpuHost();
      Trainer.train(
          config,
          backend,
          new DataFiles(folder, Path.of(args[0])),
          folder.resolve("run"),
          false,
          meter);
      for (int i = 0; i < meter.first.length; i++) {
        System.out.println((meter.last[i] - meter.first[i]) / meter.steps);
      }
    }
  }

  @Override
  public void started(long before, long tokens) {
    total = tokens;
  }

  @Override
  public boolean stepped(int epoch, int tokens) {
    done += tokens;
    if (first.length > 0) {
      steps++;
    } else if (total - done < total / EPOCHS / 2) {
      first = readings();
    }
    if (done == total) {
      last = readings();
    }
    return true;
  }

  private double[] readings() {
    return new double[] {
      ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e6,
      ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis(),
      count("launchCount"),
      count("uploadCount"),
      count("uploadedBytes"),
      count("blockingWaitCount")
    };
  }

  private double count(String name) {
    return (double) card.getGlobalVariableAddress(name).getLong(0);
  }
}
