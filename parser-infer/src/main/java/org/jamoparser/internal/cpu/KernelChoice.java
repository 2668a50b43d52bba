package org.jamoparser.internal.cpu;

import org.slf4j.LoggerFactory;

/** Chooses the kernels once. A jar cannot turn the Vector API on; only a JVM flag can. */
final class KernelChoice {
  static final Kernels FASTEST = choose();

  private KernelChoice() {}

  private static Kernels choose() {
    Module vector = ModuleLayer.boot().findModule("jdk.incubator.vector").orElse(null);
    if (vector != null) {
      // Even a static "requires" would make javac warn of incubation in every user's build.
      KernelChoice.class.getModule().addReads(vector);
      return new VectorKernels();
    }
    LoggerFactory.getLogger(Kernels.class)
        .info(
            "Using plain loops. For more speed, start Java with --add-modules jdk.incubator.vector");
    return Kernels.plain();
  }
}
