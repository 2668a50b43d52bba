package org.jamoparser.train.backend;

/** Opens {@code backend: cpu}, which is built in. */
final class CpuProvider implements BackendProvider {
  @Override
  public BackendKind kind() {
    return BackendKind.CPU;
  }

  @Override
  public Backend open(int threads) {
    return new CpuBackend(threads);
  }
}
