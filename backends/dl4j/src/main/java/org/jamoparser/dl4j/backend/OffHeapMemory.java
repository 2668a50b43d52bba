package org.jamoparser.dl4j.backend;

import java.util.ArrayList;
import java.util.List;
import org.deeplearning4j.nn.workspace.ArrayType;
import org.deeplearning4j.nn.workspace.LayerWorkspaceMgr;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.memory.MemoryWorkspace;
import org.nd4j.linalg.api.memory.conf.WorkspaceConfiguration;
import org.nd4j.linalg.api.memory.enums.AllocationPolicy;
import org.nd4j.linalg.api.memory.enums.LearningPolicy;
import org.nd4j.linalg.api.memory.enums.SpillPolicy;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/**
 * Off-heap memory with three lifetimes: one operation, one batch, and the back end's own. Left to
 * itself, ND4J frees an array only when the heap happens to be collected.
 */
final class OffHeapMemory {
  private static final int SMALLEST_BLOCK = 1 << 16;
  private static final String WORKSPACE = "jamo-operation";
  private static final WorkspaceConfiguration GROWING =
      WorkspaceConfiguration.builder()
          .initialSize(1 << 20)
          .overallocationLimit(0.3)
          .policyAllocation(AllocationPolicy.OVERALLOCATE)
          .policyLearning(LearningPolicy.FIRST_LOOP)
          .policySpill(SpillPolicy.REALLOCATE)
          .build();

  /** Has a DL4J layer keep its arrays for one time step, or else for one operation. */
  static final LayerWorkspaceMgr FOR_LAYERS =
      LayerWorkspaceMgr.builder()
          .with(ArrayType.RNN_FF_LOOP_WORKING_MEM, "jamo-step", GROWING)
          .with(ArrayType.RNN_BP_LOOP_WORKING_MEM, "jamo-step", GROWING)
          .defaultWorkspace(WORKSPACE, GROWING)
          .build();

  /** The blocks of scratch space, each at least twice the one before. The last is being filled. */
  private final List<INDArray> blocks = new ArrayList<>();

  private int used;

  /** Runs one operation. The arrays that ND4J makes meanwhile are dead afterwards. */
  static void temporarily(Runnable operation) {
    MemoryWorkspace workspace =
        Nd4j.getWorkspaceManager().getAndActivateWorkspace(GROWING, WORKSPACE);
    try (workspace) {
      operation.run();
    }
  }

  /** Flat zeros that belong to no workspace, whichever is open. */
  static INDArray lasting(long size) {
    MemoryWorkspace none = Nd4j.getMemoryManager().scopeOutOfWorkspaces();
    try (none) {
      return Nd4j.zeros(DataType.FLOAT, size);
    }
  }

  /** A matrix of any values, which lives until {@link #release}. */
  NdMatrix scratch(int rows, int columns) {
    int size = rows * columns;
    long capacity = blocks.isEmpty() ? 0 : blocks.get(blocks.size() - 1).length();
    if (used + (long) size > capacity) {
      blocks.add(lasting(Math.max(SMALLEST_BLOCK, Math.max(size, 2 * capacity))));
      used = 0;
    }
    used += size;
    return new NdMatrix(blocks.get(blocks.size() - 1), used - size, rows, columns);
  }

  /** Keeps the largest block for the next batch. */
  void release() {
    while (blocks.size() > 1) {
      blocks.remove(0).close();
    }
    used = 0;
  }

  void close() {
    blocks.forEach(INDArray::close);
    blocks.clear();
  }
}
