// Runs kernels.cu on the host. Each thread of a block is a fibre, and the fibres take turns from
// barrier to barrier, last thread first.

#define __global__
#define __device__
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __shared__ static
#define __builtin_assume(...)
#define __int_as_float std::bit_cast<float>
using std::max, std::min;

struct alignas(16) float4 {
  float x, y, z, w;
};

static struct {
  int x;
} blockIdx, threadIdx;

constexpr int MOST_THREADS = 256;

// Saves the caller's registers and stack in *from, and goes on where `to` left off.
extern "C" void switchFibre(void** from, void* to);
asm(R"(
  .text
  switchFibre:
  push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15
  mov %rsp, (%rdi)
  mov %rsi, %rsp
  pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp
  ret
)");

struct Fibre {
  alignas(16) void* stack[1 << 12];
  void* top;
  bool finished;
  float offered;
};

static Fibre fibres[MOST_THREADS];
static void* scheduler;
static std::function<void()> threadBody;

static void __syncthreads() { switchFibre(&fibres[threadIdx.x].top, scheduler); }

static float __shfl_xor_sync(unsigned, float value, int lanes) {
  fibres[threadIdx.x].offered = value;
  __syncthreads();
  value = fibres[threadIdx.x ^ lanes].offered;
  __syncthreads();
  return value;
}

static void startFibre() {
  threadBody();
  fibres[threadIdx.x].finished = true;
  __syncthreads();
}

static void runBlock(int threads) {
  for (Fibre& fibre : std::span(fibres, threads)) {
    // Six registers, the address to return to, and the slot that aligns a called function's stack.
    void** top = std::end(fibre.stack) - 8;
    top[6] = (void*)startFibre;
    fibre.top = top;
    fibre.finished = false;
  }
  for (bool running = true; std::exchange(running, false);) {
    for (int thread = threads - 1; thread >= 0; thread--) {
      if (fibres[thread].finished) continue;
      threadIdx.x = thread;
      switchFibre(&scheduler, fibres[thread].top);
      running = true;
    }
  }
}

#include "../../main/cuda/kernels.cu"
