package org.jamoparser.dl4j.backend;

import org.jamoparser.core.JamoException;
import org.jamoparser.train.backend.CudaSupport;

/**
 * Asks the CUDA runtime about the card before ND4J starts, which would print the cause of a failure
 * as a stack trace and then report another. It uses reflection so that an ordinary build needs no
 * CUDA jar.
 */
final class CudaRuntime {
  /** {@code cudaDevAttrComputeCapabilityMajor}. */
  private static final int CAPABILITY_MAJOR = 75;

  private CudaRuntime() {}

  static void checkFirstCard() {
    int[] major = new int[1];
    Object status;
    try {
      status =
          Class.forName("org.bytedeco.cuda.global.cudart")
              .getMethod("cudaDeviceGetAttribute", int[].class, int.class, int.class)
              .invoke(null, major, CAPABILITY_MAJOR, 0);
    } catch (ReflectiveOperationException e) {
      throw new JamoException(
          "backend dl4j-cuda lacks its CUDA jars (" + e + "); build it with -Dbackend=dl4j-cuda",
          e);
    }
    if (!status.equals(0)) {
      throw new JamoException(
          "backend dl4j-cuda finds no usable card (CUDA error %s); check the driver and CUDA_VISIBLE_DEVICES, or use backend: cpu"
              .formatted(status));
    }
    if (10 * major[0] > CudaSupport.CUDA_11.newest()) {
      throw new JamoException(
          "backend dl4j-cuda needs compute capability %s or older, but the first card has %d.x; choose another with CUDA_VISIBLE_DEVICES, or use backend: cudnn"
              .formatted(CudaSupport.CUDA_11.newest() / 10.0, major[0]));
    }
  }
}
