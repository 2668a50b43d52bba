package org.jamoparser.cudnn;

import org.jamoparser.train.backend.CudaSupport;

/**
 * A GPU and its driver.
 *
 * @param major with {@code minor}, the compute capability
 * @param cuda the newest CUDA that the driver serves, as 1000 × major + 10 × minor
 */
record Card(String name, int major, int minor, int cuda) {
  static final String INSTALL_DRIVER =
      "install NVIDIA driver " + CudaSupport.CUDA_12.oldestDriver() + " or newer";

  String capability() {
    return major + "." + minor;
  }

  String cudaVersion() {
    return cuda / 1000 + "." + cuda % 1000 / 10;
  }

  /**
   * Refuses a build of cuDNN for this major version of CUDA, if the driver or the card is too old.
   */
  void requireServes(long release) {
    if (release > cuda / 1000 || (release > 12 && major * 10 + minor < 75)) {
      throw Failures.cannotRun(
          "the cuDNN that was found is built for CUDA %d, which %s with a driver for CUDA %s cannot run"
              .formatted(release, name, cudaVersion()),
          "put cuDNN 9 for CUDA 12 first on LD_LIBRARY_PATH");
    }
  }

  void requireSupported() {
    if (!CudaSupport.CUDA_12.serves(major * 10 + minor)) {
      throw Failures.cannotRun(
          name
              + " has compute capability "
              + capability()
              + " and the kernels need "
              + CudaSupport.CUDA_12.oldest() / 10.0,
          "set backend: dl4j-cuda");
    }
    if (cuda < 12_000) {
      throw Failures.cannotRun(
          "the driver serves CUDA " + cudaVersion() + " and 12.0 is needed", INSTALL_DRIVER);
    }
  }
}
