package org.jamoparser.cudnn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.BackendKind;
import org.jamoparser.train.backend.BackendProvider;

/** Opens {@code backend: cudnn} on the first card that {@code CUDA_VISIBLE_DEVICES} allows. */
public final class CudnnProvider implements BackendProvider {
  /** For {@link java.util.ServiceLoader}. */
  public CudnnProvider() {}

  @Override
  public BackendKind kind() {
    return BackendKind.CUDNN;
  }

  @Override
  public Backend open(int threads) {
    String platform = System.getProperty("os.name") + " " + System.getProperty("os.arch");
    if (!platform.equals("Linux amd64")) {
      throw Failures.cannotRun("this is " + platform, "train on x86-64 Linux");
    }
    try {
      Libcuda.load();
    } catch (UnsatisfiedLinkError e) {
      throw Failures.cannotRun(
          "NVIDIA's driver does not load (" + e.getMessage().lines().findFirst().orElse("") + ")",
          Card.INSTALL_DRIVER);
    }
    Card card = Driver.card();
    card.requireSupported();
    return new CudnnBackend(new Device(card));
  }

  @Override
  public Map<String, String> versions() {
    Card card = Driver.card();
    Map<String, String> versions = new LinkedHashMap<>();
    versions.put("device", card.name() + ", compute capability " + card.capability());
    versions.put("driver's CUDA", card.cudaVersion());
    versions.put("driver's library", libraryPath());
    return versions;
  }

  /** The file that the loader chose, which in a container may be a compatibility library. */
  private static String libraryPath() {
    try (Stream<String> mappings = Files.lines(Path.of("/proc/self/maps"), ISO_8859_1)) {
      return mappings
          .filter(line -> line.contains("/libcuda.so"))
          .map(line -> line.substring(line.indexOf('/')))
          .findFirst()
          .orElse(Libcuda.FILE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
