package org.jamoparser.cudnn;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jamoparser.core.JamoException;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.BackendKind;
import org.jamoparser.train.backend.BackendProvider;

/** Opens {@code backend: cudnn} on the first card that {@code CUDA_VISIBLE_DEVICES} allows. */
public final class CudnnProvider implements BackendProvider {
  private static final Pattern MISSING = Pattern.compile("(lib[\\w.+]+): cannot open shared");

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
    // JavaCPP would count NVIDIA's libraries against a limit that it derives from the heap's size.
    System.setProperty("org.bytedeco.javacpp.maxPhysicalBytes", "0");
    try {
      Driver.card().requireSupported();
      return open(new Driver());
    } catch (LinkageError e) {
      throw unlinked(e);
    }
  }

  private static Backend open(Driver driver) {
    try {
      return new CudnnBackend(driver);
    } catch (JamoException | LinkageError e) {
      try (driver) {
        throw e;
      }
    }
  }

  @Override
  public Map<String, String> versions() {
    Card card = Driver.card();
    Map<String, String> versions = new LinkedHashMap<>();
    versions.put("device", card.name() + ", compute capability " + card.capability());
    versions.put("driver's CUDA", card.cudaVersion());
    versions.put("cuBLAS", Cublas.version());
    versions.put("cuDNN", Cudnn.version());
    return versions;
  }

  /** The loader's own words are some way down the chain of causes. */
  static JamoException unlinked(LinkageError error) {
    for (Throwable cause : ExceptionUtils.getThrowableList(error)) {
      Matcher missing = MISSING.matcher(String.valueOf(cause.getMessage()));
      if (missing.find()) {
        return missing(missing.group(1));
      }
    }
    return Failures.cannotRun(
        "its libraries do not load (" + ExceptionUtils.getRootCause(error).getMessage() + ")",
        "use glibc 2.34 or newer with CUDA 13 and cuDNN 9");
  }

  private static JamoException missing(String library) {
    if (library.startsWith("libcuda.so")) {
      return Failures.cannotRun(
          "there is no NVIDIA driver (" + library + " not found)", Card.INSTALL_DRIVER);
    }
    return Failures.cannotRun(
        library + " not found",
        "install CUDA 13 and cuDNN 9 and put their lib folders on LD_LIBRARY_PATH");
  }
}
