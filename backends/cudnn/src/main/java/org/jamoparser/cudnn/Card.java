package org.jamoparser.cudnn;

import org.jamoparser.train.backend.CudaSupport;

/**
 * A GPU and its driver.
 *
 * @param major with {@code minor}, the compute capability
 * @param cuda the newest CUDA that the driver serves, as 1000 × major + 10 × minor
 * @param sharedBytes the most shared memory that a block can have
 */
record Card(String name, int major, int minor, int cuda, int sharedBytes) {
  static final String INSTALL_DRIVER =
      "install NVIDIA driver " + CudaSupport.CUDA_12.oldestDriver() + " or newer";

  String capability() {
    return major + "." + minor;
  }

  String cudaVersion() {
    return cuda / 1000 + "." + cuda % 1000 / 10;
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
