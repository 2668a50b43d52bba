package org.jamoparser.train.cpu;

import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.BackendKind;
import org.jamoparser.train.backend.BackendProvider;

/** Opens {@code backend: cpu}, which is built in. */
public final class CpuProvider implements BackendProvider {
  @Override
  public BackendKind kind() {
    return BackendKind.CPU;
  }

  @Override
  public Backend open(int threads) {
    return new CpuBackend(threads);
  }
}
