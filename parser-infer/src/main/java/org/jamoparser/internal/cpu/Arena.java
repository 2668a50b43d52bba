package org.jamoparser.internal.cpu;

import java.util.ArrayList;
import java.util.List;

/** Scratch space that is handed out in order and taken back in the reverse order. */
public final class Arena {
  static final int MAX_CHUNK_BYTES = 4 << 20;

  /** Room for an array's header, so that a chunk just fills whole regions of the collector. */
  private static final int HEADER_BYTES = 64;

  /** A state to which the arena can go back. */
  public record Mark(int chunk, int used, long taken) {}

  private final List<float[]> chunks = new ArrayList<>();
  private final int chunksKept;

  /** In floats. Larger requests get arrays of their own, which are not kept. */
  private final int chunk;

  private int current = -1;
  private int used;

  /** The floats that are handed out, and the most that ever were. */
  private long taken;

  private long peak;

  Arena(int chunkBytes, int chunksKept) {
    chunk = (chunkBytes - HEADER_BYTES) / Float.BYTES;
    this.chunksKept = chunksKept;
  }

  /** A small arena has small chunks, since a small heap may have no room for large ones. */
  static Arena keeping(long bytes) {
    int chunkBytes = bytes < 4L * MAX_CHUNK_BYTES ? MAX_CHUNK_BYTES / 4 : MAX_CHUNK_BYTES;
    return new Arena(chunkBytes, (int) Math.max(1, bytes / chunkBytes));
  }

  /** A matrix of undefined values. */
  CpuMatrix take(int rows, int columns) {
    int size = Math.multiplyExact(rows, columns);
    taken += size;
    peak = Math.max(peak, taken);
    if (size > chunk) {
      return new CpuMatrix(new float[size], 0, rows, columns);
    }
    if (current < 0 || used + size > chunk) {
      if (++current == chunks.size()) {
        chunks.add(new float[chunk]);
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
