package org.jamoparser.internal.cpu;

import static org.jamoparser.internal.cpu.CpuMatrix.cpu;

import org.jamoparser.core.decode.SpanningTree;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Sequences;

/**
 * Operations for one long sentence, whose pair scores are computed when they are read. Stored, the
 * longest sentence's would need 16 MB in one piece.
 */
public final class LazyPairOps extends CpuOps {
  public LazyPairOps(Kernels kernels) {
    super(kernels, 0);
  }

  @Override
  public PairScores pairScores(
      Matrix dependents, Matrix heads, Matrix distances, Sequences sentences) {
    Packed packed = new Packed(kernels()).pack(cpu(heads), true, Workers.CALLER);
    return new PairScores(cpu(dependents), packed, cpu(distances));
  }

  /** Holds one tile of rows at a time, which is what the kernel computes fastest. */
  public static final class PairScores implements Matrix, SpanningTree.Scores {
    private final CpuMatrix dependents;
    private final Packed heads;
    private final CpuMatrix distances;
    private final int words;
    private final CpuMatrix tile;
    private int tileStart = -1;

    private PairScores(CpuMatrix dependents, Packed heads, CpuMatrix distances) {
      this.dependents = dependents;
      this.heads = heads;
      this.distances = distances;
      words = dependents.rows();
      tile = new CpuMatrix(new float[Kernels.TILE_ROWS * words], 0, Kernels.TILE_ROWS, words);
    }

    @Override
    public int rows() {
      return words * words;
    }

    @Override
    public int columns() {
      return 1;
    }

    @Override
    public void copyRow(int word, float[] row) {
      int first = word - word % tile.rows();
      if (first != tileStart) {
        tileStart = first;
        pairRows(
            dependents,
            heads,
            distances,
            first,
            tile.rows(0, Math.min(tile.rows(), words - first)));
      }
      System.arraycopy(tile.data, tile.at(word - first), row, 0, words);
    }
  }
}
