// The CUDA driver. Kernels run a thread at a time, last thread first.

#define __global__
static struct {
  int x;
} blockIdx, blockDim, threadIdx;
#include "../../main/cuda/kernels.cu"

enum { INVALID_VALUE = 1, OUT_OF_MEMORY = 2, INVALID_CONTEXT = 201, NOT_FOUND = 500 };
constexpr size_t CAPACITY = 1u << 30;

static std::map<const char*, size_t> onCard, pinned;  // start → bytes
static std::vector<std::function<void()>> queue;
static thread_local bool current;

static bool within(const std::map<const char*, size_t>& allocations, const void* p, size_t bytes) {
  auto after = allocations.upper_bound((const char*)p);
  if (after == allocations.begin()) return false;
  auto [start, size] = *--after;
  return (const char*)p + bytes <= start + size;
}

static bool floatsOnCard(const void* p, size_t count) { return within(onCard, p, count * 4); }

static int enqueue(std::function<void()> work) {
  if (!current) return INVALID_CONTEXT;
  queue.push_back(std::move(work));
  return 0;
}

static int allocate(std::map<const char*, size_t>& allocations, char** p, size_t bytes) {
  if (!current) return INVALID_CONTEXT;
  size_t total = bytes;
  for (auto [start, size] : allocations) total += size;
  if (total > CAPACITY) return OUT_OF_MEMORY;
  *p = (char*)memset(malloc(bytes), 0xff, bytes);
  allocations[*p] = bytes;
  return 0;
}

static int deallocate(std::map<const char*, size_t>& allocations, char* p) {
  if (!queue.empty() || !allocations.erase(p)) return INVALID_VALUE;
  free(p);
  return 0;
}

// Reads a kernel's arguments as the types that it declares, and gives one thread's work.
using Binder = std::function<void()> (*)(void** arguments);
template <typename... T, size_t... I>
static std::function<void()> bindAll(void (*kernel)(T...), void** p, std::index_sequence<I...>) {
  return std::bind(kernel, *(T*)p[I]...);
}
template <typename... T>
static std::function<void()> bindAll(void (*kernel)(T...), void** p) {
  return bindAll(kernel, p, std::index_sequence_for<T...>());
}
#define ENTRY(name) {#name, [](void** p) { return bindAll(name, p); }}
static const std::map<std::string, Binder> kernels = {
    ENTRY(addBlock),   ENTRY(addProduct),         ENTRY(activate),      ENTRY(activateBackward),
    ENTRY(fold),       ENTRY(gather),             ENTRY(scatter),       ENTRY(moveLstmWeights),
    ENTRY(pairScores), ENTRY(pairScoresBackward), ENTRY(softmaxShares), ENTRY(softmaxLoss),
    ENTRY(adam)};

API cuInit(unsigned) { return 0; }
API cuDriverGetVersion(int* version) { return *version = 13000, 0; }
API cuDeviceGet(int* device, int ordinal) { return *device = ordinal, 0; }
API cuDeviceGetName(char* name, int size, int) { return strncpy(name, "Simulated card", size), 0; }
API cuDeviceGetAttribute(int* value, int attribute, int) {
  *value = attribute == 75 ? 9 : 0;
  return attribute == 75 || attribute == 76 ? 0 : INVALID_VALUE;
}
API cuGetErrorName(int status, const char** name) {
  *name = status == OUT_OF_MEMORY ? "CUDA_ERROR_OUT_OF_MEMORY" : nullptr;
  return *name ? 0 : INVALID_VALUE;
}
API cuDevicePrimaryCtxRetain(void** context, int) { return *context = &queue, 0; }
API cuCtxSetCurrent(void* context) { return current = context == &queue, 0; }

API cuModuleLoadData(std::string** ptx, const char* text) { return *ptx = new std::string(text), 0; }
API cuModuleUnload(std::string* ptx) { return delete ptx, 0; }
API cuModuleGetFunction(Binder* function, std::string* ptx, const char* name) {
  if (ptx->find(".entry " + std::string(name) + "(") == std::string::npos) return NOT_FOUND;
  return *function = kernels.at(name), 0;
}
API cuLaunchKernel(Binder function, int blocks, int gridY, int gridZ, int size, int blockY,
                   int blockZ, int, void*, void** arguments, void** extra) {
  if (blocks < 1 || size > 1024 || gridY * gridZ * blockY * blockZ != 1 || extra) {
    return INVALID_VALUE;
  }
  return enqueue([=, thread = function(arguments)] {
    blockDim.x = size;
    for (blockIdx.x = blocks - 1; blockIdx.x >= 0; blockIdx.x--) {
      for (threadIdx.x = size - 1; threadIdx.x >= 0; threadIdx.x--) thread();
    }
  });
}
API cuStreamSynchronize(void*) {
  for (auto& work : queue) work();
  queue.clear();
  return current ? 0 : INVALID_CONTEXT;
}

API cuMemAlloc_v2(char** p, size_t bytes) { return allocate(onCard, p, bytes); }
API cuMemFree_v2(char* p) { return deallocate(onCard, p); }
API cuMemAllocHost_v2(char** p, size_t bytes) { return allocate(pinned, p, bytes); }
API cuMemFreeHost(char* p) { return deallocate(pinned, p); }
API cuMemsetD8Async(char* p, unsigned char value, size_t bytes, void*) {
  if (!within(onCard, p, bytes)) return INVALID_VALUE;
  return enqueue([=] { memset(p, value, bytes); });
}
API cuMemcpyHtoDAsync_v2(char* to, const char* from, size_t bytes, void*) {
  if (!within(onCard, to, bytes) || !within(pinned, from, bytes)) return INVALID_VALUE;
  return enqueue([=] { memcpy(to, from, bytes); });
}
API cuMemcpyDtoH_v2(char* to, const char* from, size_t bytes) {
  if (!within(pinned, to, bytes) || !within(onCard, from, bytes)) return INVALID_VALUE;
  enqueue([=] { memcpy(to, from, bytes); });
  return cuStreamSynchronize(nullptr);
}
