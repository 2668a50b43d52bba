package org.jamoparser.train.backend;

import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The drivers and cards that a release of CUDA works with.
 *
 * @param oldest with {@code newest}, a compute capability in tenths, so that 75 is 7.5
 */
public record CudaSupport(int oldestDriver, int oldest, int newest) {
  public static final CudaSupport CUDA_11 = new CudaSupport(450, 37, 89);
  public static final CudaSupport CUDA_12 = new CudaSupport(525, 70, Integer.MAX_VALUE);

  public boolean serves(int capability) {
    return capability >= oldest && capability <= newest;
  }

  /** Why none of a machine's cards can be used, with the cure; null if one can. */
  @Nullable String fault(Nvidia nvidia) {
    if (nvidia.driver() == null) {
      return "needs an NVIDIA driver, and none is running here; install version %s or newer (in a container, pass --gpus all), or use backend: cpu"
          .formatted(oldestDriver);
    }
    if (!nvidia.cards().isEmpty()
        && nvidia.cards().stream().noneMatch(card -> serves(card.capability()))) {
      String found =
          nvidia.cards().stream().map(Nvidia.Card::toString).collect(Collectors.joining(", "));
      return nvidia.cards().get(0).capability() > newest
          ? "needs compute capability %s or older, but found %s; use backend: cudnn"
              .formatted(newest / 10.0, found)
          : "needs compute capability %s or newer, but found %s; use backend: %s"
              .formatted(
                  oldest / 10.0,
                  found,
                  CUDA_11.serves(nvidia.cards().get(0).capability()) ? "dl4j-cuda or cpu" : "cpu");
    }
    // The driver's number settles nothing: NVIDIA's images add a library for older drivers.
    return null;
  }
}
