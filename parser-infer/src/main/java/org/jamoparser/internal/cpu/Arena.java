package org.jamoparser.internal.cpu;

import java.util.ArrayList;
import java.util.List;

/** Scratch space that is handed out in order and taken back in the reverse order. */
public final class Arena {
  /**
   * In floats: with its header, a chunk just fits 4 MB of the collector's regions. Larger requests
   * get arrays of their own, which are not kept.
   */
  static final int CHUNK = (1 << 20) - 16;

  /** A state to which the arena can go back. */
  public record Mark(int chunk, int used, long taken) {}

  private final List<float[]> chunks = new ArrayList<>();
  private final int chunksKept;
  private int current = -1;
  private int used = CHUNK;

  /** The floats that are handed out, and the most that ever were. */
  private long taken;

  private long peak;

  Arena(int chunksKept) {
    this.chunksKept = chunksKept;
  }

  /** A matrix of undefined values. */
  CpuMatrix take(int rows, int columns) {
    int size = Math.multiplyExact(rows, columns);
    taken += size;
    peak = Math.max(peak, taken);
    if (size > CHUNK) {
      return new CpuMatrix(new float[size], 0, rows, columns);
    }
    if (current < 0 || used + size > CHUNK) {
      if (++current == chunks.size()) {
        chunks.add(new float[CHUNK]);
      }
      used = 0;
    }
    used += size;
    return new CpuMatrix(chunks.get(current), used - size, rows, columns);
  }

  Mark mark() {
    return new Mark(current, used, taken);
  }

  void release(Mark mark) {
    current = mark.chunk();
    used = mark.used();
    taken = mark.taken();
  }

  long peakBytes() {
    return Float.BYTES * peak;
  }

  void release() {
    while (chunks.size() > chunksKept) {
      chunks.remove(chunks.size() - 1);
    }
    current = -1;
    taken = 0;
  }
}
