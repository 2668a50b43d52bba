package org.jamoparser.train.backend;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The NVIDIA driver and cards of this machine, found without loading native code.
 *
 * @param driver its version, or null if none is running
 * @param cards empty where only the driver could be asked
 */
public record Nvidia(@Nullable String driver, List<Card> cards) {
  private static final Pattern CARD =
      Pattern.compile("^(.+), (\\d+)\\.(\\d), (\\d+\\.[\\d.]+)\\s*$", Pattern.MULTILINE);
  private static final Pattern KERNEL_MODULE = Pattern.compile("NVRM version:.*? (\\d+\\.[\\d.]+)");

  /** A card, with its compute capability in tenths: 89 is 8.9. */
  public record Card(String name, int capability) {
    @Override
    public String toString() {
      return name + " (compute capability " + capability / 10.0 + ")";
    }
  }

  public static Nvidia detect() {
    Nvidia listed = fromCardList(cardList());
    // A container may have the driver without its tools.
    return listed.driver() != null ? listed : fromKernelModule(kernelModule());
  }

  static Nvidia fromCardList(String text) {
    List<MatchResult> lines = CARD.matcher(text).results().toList();
    return new Nvidia(
        lines.isEmpty() ? null : lines.get(0).group(4),
        lines.stream()
            .map(line -> new Card(line.group(1), Integer.parseInt(line.group(2) + line.group(3))))
            .toList());
  }

  static Nvidia fromKernelModule(String text) {
    return new Nvidia(
        KERNEL_MODULE.matcher(text).results().map(line -> line.group(1)).findFirst().orElse(null),
        List.of());
  }

  private static String cardList() {
    try {
      Process tool =
          new ProcessBuilder(
                  "nvidia-smi",
                  "--query-gpu=name,compute_cap,driver_version",
                  "--format=csv,noheader")
              .redirectErrorStream(true)
              .start();
      if (tool.waitFor(30, TimeUnit.SECONDS)) {
        return new String(tool.getInputStream().readAllBytes(), UTF_8);
      }
      tool.destroy();
      return "";
    } catch (IOException notInstalled) {
      return "";
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return "";
    }
  }

  private static String kernelModule() {
    try {
      return Files.readString(Path.of("/proc/driver/nvidia/version"));
    } catch (IOException notLoaded) {
      return "";
    }
  }
}
