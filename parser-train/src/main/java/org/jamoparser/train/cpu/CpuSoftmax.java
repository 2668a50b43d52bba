package org.jamoparser.train.cpu;

import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.Kernels;
import org.jamoparser.internal.cpu.Softmax;

/** Cross-entropy on the CPU, one group at a time; {@code room} is as large as the scores. */
record CpuSoftmax(
    Kernels kernels, CpuMatrix scores, CpuMatrix targets, CpuMatrix gradient, CpuMatrix room) {

  /** Adds the gradient for the n scores from {@code first} on, and returns their loss. */
  double loss(int first, int n) {
    float[] t = targets.data;
    int scoresAt = scores.offset + first;
    int targetsAt = targets.offset + first;
    float weight = 0;
    float expected = 0;
    for (int i = 0; i < n; i++) {
      if (t[targetsAt + i] != 0) {
        weight += t[targetsAt + i];
        expected += t[targetsAt + i] * scores.data[scoresAt + i];
      }
    }
    if (weight == 0) {
      return 0;
    }
    int at = room.offset + first;
    System.arraycopy(scores.data, scoresAt, room.data, at, n);
    double logSum = Softmax.apply(kernels, room.data, at, n);
    kernels.addScaled(weight, room.data, at, gradient.data, gradient.offset + first, n);
    kernels.addScaled(-1, t, targetsAt, gradient.data, gradient.offset + first, n);
    return weight * logSum - expected;
  }
}
