package org.jamoparser.cudnn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.BackendKind;
import org.jamoparser.train.backend.BackendProvider;

/** Opens {@code backend: cudnn} on the first card that {@code CUDA_VISIBLE_DEVICES} allows. */
public final class CudnnProvider implements BackendProvider {
  private static final String INSTALL_CUDNN =
      "install cuDNN 9 and cuBLAS for CUDA 12 or 13, and put their lib folders on LD_LIBRARY_PATH";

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
    load(Libcuda.FILE, Card.INSTALL_DRIVER, library -> Native.register(Libcuda.class, library));
    Card card = Driver.card();
    card.requireSupported();
    load(Libcudnn.FILE, INSTALL_CUDNN, library -> Native.register(Libcudnn.class, library));
    card.requireServes(cudaOfCudnn());
    // cuDNN would look for this only in the middle of a call.
    load(cublas(), INSTALL_CUDNN, library -> {});
    return new CudnnBackend(new Device());
  }

  /** Asks the system's loader, which looks on LD_LIBRARY_PATH first. */
  private static void load(String file, String cure, Consumer<NativeLibrary> use) {
    try {
      use.accept(NativeLibrary.getInstance(file));
    } catch (UnsatisfiedLinkError e) {
      // JNA's first line names the library, and its second gives the loader's reason.
      String reason =
          String.valueOf(e.getMessage()).lines().limit(2).collect(Collectors.joining(" "));
      throw Failures.cannotRun(reason, cure);
    }
  }

  private static long cudaOfCudnn() {
    return Libcudnn.cudnnGetCudartVersion() / 1000;
  }

  private static String cublas() {
    return "libcublasLt.so." + cudaOfCudnn();
  }

  @Override
  public Map<String, String> versions() {
    Card card = Driver.card();
    Map<String, String> versions = new LinkedHashMap<>();
    versions.put("device", card.name() + ", compute capability " + card.capability());
    versions.put("driver's CUDA", card.cudaVersion());
    versions.put("driver's library", path("libcuda.so"));
    long cudnn = Libcudnn.cudnnGetVersion();
    versions.put(
        "cuDNN",
        "%d.%d.%d for CUDA %d"
            .formatted(cudnn / 10_000, cudnn / 100 % 100, cudnn % 100, cudaOfCudnn()));
    versions.put("cuDNN's library", path(Libcudnn.FILE));
    versions.put("cuBLAS's library", path(cublas()));
    return versions;
  }

  /** The file that the loader chose, of the several that a machine may have. */
  private static String path(String library) {
    try (Stream<String> mappings = Files.lines(Path.of("/proc/self/maps"), ISO_8859_1)) {
      return mappings
          .filter(line -> line.contains("/" + library))
          .map(line -> line.substring(line.indexOf('/')))
          .findFirst()
          .orElse(library);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
