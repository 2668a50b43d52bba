package org.jamoparser.internal.cpu;

import java.util.ArrayList;
import java.util.List;

/** Scratch space that is handed out in order and taken back all at once. */
final class Arena {
  /** In floats. Larger requests get arrays of their own, which are not kept. */
  private static final int CHUNK = 1 << 20;

  private final List<float[]> chunks = new ArrayList<>();
  private final int chunksKept;
  private int current = -1;
  private int used = CHUNK;

  Arena(int chunksKept) {
    this.chunksKept = chunksKept;
  }

  /** A matrix of undefined values. */
  CpuMatrix take(int rows, int columns) {
    int size = Math.multiplyExact(rows, columns);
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

  void release() {
    while (chunks.size() > chunksKept) {
      chunks.remove(chunks.size() - 1);
    }
    current = -1;
  }
}
