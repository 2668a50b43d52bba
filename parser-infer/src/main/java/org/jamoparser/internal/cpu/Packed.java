package org.jamoparser.internal.cpu;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The right-hand matrix B of a product, as panels. It keeps its arrays when packed again. */
public final class Packed {
  /** Floats of A or C that meet every panel before the next do: they stay in the level 2 cache. */
  private static final int BLOCK = 96 << 10;

  /** Multiply-adds below which sharing out a product costs more than it saves. */
  private static final int SMALL = 1 << 19;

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
    multiply(a, null, c, 0, used);
  }

  /**
   * c = a · B plus the bias on each row; without a bias, c += a · B. Workers take the panels that
   * they packed, since moving those between cores costs more than sharing a.
   */
  public void multiply(CpuMatrix a, @Nullable CpuMatrix bias, CpuMatrix c, Workers workers) {
    if ((long) a.size() * c.columns() < SMALL) {
      multiply(a, bias, c, 0, used);
    } else if (used >= 4 * workers.count() || used % workers.count() == 0) {
      workers.split(used, (from, to) -> multiply(a, bias, c, from, to));
    } else {
      workers.split(
          a.rows(),
          (from, to) -> multiply(a.rows(from, to - from), bias, c.rows(from, to - from), 0, used));
    }
  }

  private void multiply(CpuMatrix a, @Nullable CpuMatrix bias, CpuMatrix c, int from, int to) {
    int width = kernels.panelWidth();
    int first = from * width;
    int columns = Math.min(c.columns(), to * width) - first;
    int block =
        Math.max(8, BLOCK / Math.max(a.columns(), columns) / Kernels.TILE_ROWS) * Kernels.TILE_ROWS;
    for (int row = 0; row < a.rows(); row += block) {
      int rows = Math.min(block, a.rows() - row);
      for (int r = row; bias != null && r < row + rows; r++) {
        System.arraycopy(bias.data, bias.offset + first, c.data, c.at(r) + first, columns);
      }
      for (int p = from; p < to; p++) {
        panels
            .get(p)
            .addProduct(
                a.data, a.at(row), a.columns(), rows, c.data, c.at(row) + p * width, c.columns());
      }
    }
  }
}
