package org.jamoparser.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainCommandTest {
  private static final String QUICKSTART =
      Path.of(System.getProperty("jamo.checkout"), "configs/quickstart.yaml").toString();

  @TempDir Path folder;

  @Test
  void aRunThatIsTerminatedThenKilledEndsAsOneThatNeverStopped() throws Exception {
    Path whole = folder.resolve("whole");
    Run run = Run.jamo("train", QUICKSTART, "--out", whole.toString(), "--set", "threads=1");
    assertThat(run.out()).contains("동생/NNG + 이/JKS");

    Path broken = folder.resolve("broken");
    assertThat(stop(broken, 1, ProcessHandle::destroy)).contains("--resume goes on from here");
    assertThat(stop(broken, 2, ProcessHandle::destroyForcibly))
        .contains("resuming after")
        .doesNotContain("epoch 40/40");
    assertThat(
            Run.jamo(
                    "train",
                    QUICKSTART,
                    "--out",
                    broken.toString(),
                    "--set",
                    "threads=1",
                    "--resume")
                .out())
        .isEqualTo(run.out());
    for (String name : List.of("model.jamo", "last.jamo")) {
      assertThat(broken.resolve(name)).hasSameBinaryContentAs(whole.resolve(name));
    }
    assertThat(Run.jamo("info", whole.resolve("last.jamo").toString()).out())
        .contains(
            "name: quickstart\n",
            "epoch: 40\n",
            "sha256 data.train: ",
            "network.hidden: 48\n",
            "  batch_tokens: 100\n");
  }

  /** Trains in a process of its own, signals it after some epochs, and returns its log. */
  private static String stop(Path out, int epochs, Consumer<ProcessHandle> signal)
      throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "train",
                QUICKSTART,
                "--out",
                out.toString(),
                "--set",
                "threads=1",
                "--resume")
            .start();
    StringBuilder log = new StringBuilder();
    try (BufferedReader lines = process.errorReader(UTF_8)) {
      int left = epochs;
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        log.append(line).append('\n');
        if (line.startsWith("epoch ") && --left == 0) {
          signal.accept(process.toHandle());
        }
      }
    }
    assertThat(process.waitFor()).isNotZero();
    return log.toString();
  }
}
