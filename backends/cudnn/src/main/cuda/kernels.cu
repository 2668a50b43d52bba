// The one kernel. After an edit here or in a header, run ../../../compile-kernels.
//
// A launch runs many commands that do not depend on each other, and each block looks up its own.
// There are no atomics, so every sum has a fixed order. Matrices are row-major, and results are
// added to what their matrix holds. The tests run this very source on the host.

// Each header builds on those before it.
#include "command.h"
#include "tiles.h"
#include "product.h"
#include "sentences.h"
#include "optimiser.h"
#include "lstm.h"

// In the order of Operation.java.
#define OPERATIONS(X)                                                                              \
  X(product) X(addBlock) X(concat) X(multiply) X(activate) X(activateBackward) X(dropout)          \
  X(gather) X(scatter) X(fold) X(copy) X(pairScores) X(pairScoresBackward) X(softmaxLoss) X(sum)   \
  X(adam) X(moveLstmWeights)

#define CONSTANT(name) name##Operation,
enum Operation { OPERATIONS(CONSTANT) };

extern "C" __global__ void __launch_bounds__(THREADS, 3) runTasks(const Task* task) {
  while (blockIdx.x >= task->endBlock) task++;
  int block = blockIdx.x - task->firstBlock;
  for (const Command* command = task->first; command != task->end; command++) {
    // A fused command reads what this block has just written.
    if (command != task->first) __syncthreads();
    switch (command->operation) {
#define CASE(name)                     \
  case name##Operation:                \
    call<name>(name, block, *command); \
    break;
      OPERATIONS(CASE)
    }
  }
}
