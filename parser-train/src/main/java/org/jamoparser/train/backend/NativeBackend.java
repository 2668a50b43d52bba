package org.jamoparser.train.backend;

import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jamoparser.core.JamoException;
import org.jspecify.annotations.Nullable;

/** The back ends that live in folders of their own, and the hardware that each needs. */
enum NativeBackend {
  DL4J_CPU("dl4j-cpu", "dl4j"),
  DL4J_CUDA("dl4j-cuda", "dl4j"),
  CUDNN("cudnn", "cudnn");

  private final String key;
  private final String module;

  NativeBackend(String key, String module) {
    this.key = key;
    this.module = module;
  }

  /** Its name in a config. */
  String key() {
    return key;
  }

  /** Its Maven module, relative to the root of a checkout. */
  String module() {
    return "backends/" + module;
  }

  /** Refuses what is sure to fail, before anything is downloaded. The provider checks the rest. */
  void checkHardware(Supplier<Nvidia> detector) {
    String fault =
        switch (this) {
          case DL4J_CPU -> null;
          case DL4J_CUDA -> fault(detector.get(), 450, 37, 89);
          case CUDNN -> fault(detector.get(), 580, 75, Integer.MAX_VALUE);
        };
    if (fault != null) {
      throw new JamoException("backend " + key + " " + fault);
    }
  }

  /** Capabilities are in tenths, so that 75 is 7.5. */
  private static @Nullable String fault(Nvidia nvidia, int oldestDriver, int oldest, int newest) {
    if (nvidia.driver() == null) {
      return "needs an NVIDIA driver, and none is running here; install version %s or newer (in a container, pass --gpus all), or use backend: cpu"
          .formatted(oldestDriver);
    }
    if (!nvidia.cards().isEmpty()
        && nvidia.cards().stream()
            .noneMatch(card -> card.capability() >= oldest && card.capability() <= newest)) {
      String found =
          nvidia.cards().stream().map(Nvidia.Card::toString).collect(Collectors.joining(", "));
      return nvidia.cards().get(0).capability() > newest
          ? "needs compute capability %s or older, but found %s; use backend: cudnn"
              .formatted(newest / 10.0, found)
          : "needs compute capability %s or newer, but found %s; use backend: %s"
              .formatted(
                  oldest / 10.0,
                  found,
                  nvidia.cards().get(0).capability() >= 37 ? "dl4j-cuda or cpu" : "cpu");
    }
    if (nvidia.driverMajor() < oldestDriver) {
      return "needs NVIDIA driver %s or newer, but found %s; update the driver, or use backend: cpu"
          .formatted(oldestDriver, nvidia.driver());
    }
    return null;
  }
}
