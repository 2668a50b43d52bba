package org.jamoparser.train.cpu;

import org.jamoparser.core.ops.Sequences;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.Kernels;
import org.jamoparser.internal.cpu.Softmax;
import org.jamoparser.train.backend.Targets;

/** Cross-entropy on the CPU, one group at a time; {@code room} is as large as the scores. */
record CpuSoftmax(
    Kernels kernels,
    CpuMatrix scores,
    Sequences groups,
    Targets targets,
    float weight,
    CpuMatrix gradient,
    CpuMatrix room) {

  /** Adds the gradient of a group's scores, and returns their loss. */
  double loss(int group) {
    int first = groups.start(group);
    if (targets instanceof Targets.Classes classes) {
      int right = first + classes.places()[group];
      if (right < first) {
        return 0;
      }
      gradient.data[gradient.offset + right] -= weight;
      return weight * (addProbabilities(group, weight) - scores.data[scores.offset + right]);
    }
    float[] shares = targets.shares(groups);
    float total = 0;
    float expected = 0;
    for (int i = first; i < groups.start(group + 1); i++) {
      if (shares[i] != 0) {
        total += shares[i];
        expected += shares[i] * scores.data[scores.offset + i];
      }
    }
    if (total == 0) {
      return 0;
    }
    kernels.addScaled(
        -weight, shares, first, gradient.data, gradient.offset + first, groups.length(group));
    return weight * (total * addProbabilities(group, weight * total) - expected);
  }

  /** Adds a multiple of the softmax to the gradient, and returns the logarithm of its divisor. */
  private double addProbabilities(int group, float factor) {
    int first = groups.start(group);
    int n = groups.length(group);
    int at = room.offset + first;
    System.arraycopy(scores.data, scores.offset + first, room.data, at, n);
    double logSum = Softmax.apply(kernels, room.data, at, n);
    kernels.addScaled(factor, room.data, at, gradient.data, gradient.offset + first, n);
    return logSum;
  }
}
