package org.jamoparser.train.backend;

import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jamoparser.core.JamoException;
import org.jspecify.annotations.Nullable;

/** The values of {@code backend:}. All but {@code cpu} live in folders of their own. */
public enum BackendKind {
  CPU("parser-train", null),
  DL4J_CPU("backends/dl4j", null),
  DL4J_CUDA("backends/dl4j", CudaSupport.CUDA_11),
  CUDNN("backends/cudnn", CudaSupport.CUDA_12);

  private final String module;

  @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
  private final @Nullable CudaSupport cuda;

  BackendKind(String module, @Nullable CudaSupport cuda) {
    this.module = module;
    this.cuda = cuda;
  }

  public static BackendKind named(String name) {
    for (BackendKind kind : values()) {
      if (kind.toString().equals(name)) {
        return kind;
      }
    }
    String names = Stream.of(values()).map(String::valueOf).collect(Collectors.joining(", "));
    throw new JamoException("unknown backend '" + name + "'; expected one of " + names);
  }

  /** Its Maven module, relative to the root of a checkout. */
  public String module() {
    return module;
  }

  public boolean usesGpu() {
    return cuda != null;
  }

  /** Refuses what is sure to fail, before anything is downloaded. The provider checks the rest. */
  public void checkHardware(Supplier<Nvidia> detector) {
    String fault = cuda == null ? null : cuda.fault(detector.get());
    if (fault != null) {
      throw new JamoException("backend " + this + " " + fault);
    }
  }

  /** Its name in a config. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
