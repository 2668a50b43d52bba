package org.jamoparser.internal.cpu;

import java.util.ArrayList;
import java.util.List;

/** The right-hand matrix B of a product, as panels. It keeps its arrays when packed again. */
public final class Packed {
  /** Rows of A that meet every panel before the next rows do: they stay in the level 2 cache. */
  private static final int BLOCK = 96;

  final Kernels kernels;
  private final List<Kernels.Panel> panels = new ArrayList<>();
  private int used;

  /** The {@link CpuOps#weightsChanged} count at which it was packed. */
  int version;

  public Packed(Kernels kernels) {
    this.kernels = kernels;
  }

  /** Takes b, or its transpose, as B. */
  public Packed pack(CpuMatrix b, boolean transposed, Workers workers) {
    int depth = transposed ? b.columns() : b.rows();
    int columns = transposed ? b.rows() : b.columns();
    int depthStride = transposed ? 1 : b.columns();
    int widthStride = transposed ? b.columns() : 1;
    int width = kernels.panelWidth();
    used = (columns + width - 1) / width;
    while (panels.size() < used) {
      panels.add(kernels.newPanel());
    }
    workers.split(
        used,
        (from, to) -> {
          for (int p = from; p < to; p++) {
            int at = b.offset + p * width * widthStride;
            int count = Math.min(width, columns - p * width);
            panels.get(p).pack(b.data, at, depth, count, depthStride, widthStride);
          }
        });
    return this;
  }

  /** c += a · B. */
  public void addProduct(CpuMatrix a, CpuMatrix c) {
    int width = kernels.panelWidth();
    for (int row = 0; row < a.rows(); row += BLOCK) {
      int rows = Math.min(BLOCK, a.rows() - row);
      for (int p = 0; p < used; p++) {
        panels
            .get(p)
            .addProduct(
                a.data, a.at(row), a.columns(), rows, c.data, c.at(row) + p * width, c.columns());
      }
    }
  }
}
