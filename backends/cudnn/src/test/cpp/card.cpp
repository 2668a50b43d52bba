// A simulated card: the calls to the CUDA driver and to cuDNN, done on the host as
// NVIDIA's manuals describe them. The real bindings and the real kernels run over it. It is strict
// where a real card may only be unlucky: work is put off until the host waits for it, fresh memory
// holds NaN, blocks run last first, and a copy outside an allocation is an error.
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "blocks.h"

#define API extern "C" int

#ifdef IDLE
constexpr bool idle = true;
#else
constexpr bool idle = false;
#endif

enum { INVALID_VALUE = 1, OUT_OF_MEMORY = 2, INVALID_CONTEXT = 201, NOT_FOUND = 500 };
constexpr size_t CAPACITY = 1u << 30;

using Allocations = std::map<const char*, size_t>;  // start → bytes
using Kernel = void (*)(const Task*);

static Allocations onCard, pinned;
static std::deque<std::function<void()>> queue;
static long queued, done;
static thread_local bool current;

// For the benchmark. A wait blocks if it is for the newest work, so that the card then stands idle.
extern "C" {
long launchCount, uploadCount, uploadedBytes, blockingWaitCount;
}

static bool within(const Allocations& allocations, const void* p, size_t bytes) {
  auto after = allocations.upper_bound((const char*)p);
  if (after == allocations.begin()) return false;
  auto [start, size] = *--after;
  return (const char*)p + bytes <= start + size;
}

static bool floatsOnCard(const void* p, size_t count) { return within(onCard, p, count * 4); }

static int enqueue(std::function<void()> work) {
  if (!current) return INVALID_CONTEXT;
  queued++;
  if (!idle) queue.push_back(std::move(work));
  return 0;
}

static int runUntil(long end) {
  blockingWaitCount += end == queued && done < end;
  for (; done < end; done++) {
    if (idle) continue;
    queue.front()();
    queue.pop_front();
  }
  return current ? 0 : INVALID_CONTEXT;
}

static int allocate(Allocations& allocations, char** p, size_t bytes) {
  if (!current) return INVALID_CONTEXT;
  size_t total = bytes;
  for (auto [start, size] : allocations) total += size;
  if (total > CAPACITY) return OUT_OF_MEMORY;
  *p = (char*)memset(malloc(bytes), idle ? 0 : 0xff, bytes);
  allocations[*p] = bytes;
  return 0;
}

static int deallocate(Allocations& allocations, char* p) {
  if (!queue.empty() || !allocations.erase(p)) return INVALID_VALUE;
  free(p);
  return 0;
}

static int transfer(const Allocations& target, char* to, const Allocations& source,
                    const char* from, size_t bytes) {
  if (!within(target, to, bytes) || !within(source, from, bytes)) return INVALID_VALUE;
  return enqueue([=] { memcpy(to, from, bytes); });
}

API cuInit(unsigned) { return 0; }
API cuDriverGetVersion(int* version) { return *version = 12000, 0; }
API cuDeviceGet(int* device, int ordinal) { return *device = ordinal, 0; }
API cuDeviceGetName(char* name, int size, int) { return strncpy(name, "Simulated card", size), 0; }
API cuDeviceGetAttribute(int* value, int attribute, int) {
  static const std::map<int, int> attributes = {{75, 9}, {76, 0}};
  return attributes.contains(attribute) ? *value = attributes.at(attribute), 0 : INVALID_VALUE;
}
API cuGetErrorName(int status, const char** name) {
  *name = status == OUT_OF_MEMORY ? "CUDA_ERROR_OUT_OF_MEMORY" : nullptr;
  return *name ? 0 : INVALID_VALUE;
}
API cuDevicePrimaryCtxRetain(void** context, int) { return *context = &queue, 0; }
API cuCtxSetCurrent(void* context) { return current = context == &queue, 0; }

API cuModuleLoadData(std::string** ptx, const char* text) { return *ptx = new std::string(text), 0; }
API cuModuleUnload(std::string* ptx) { return delete ptx, 0; }
API cuModuleGetFunction(Kernel* function, std::string* ptx, const char* name) {
  if (!ptx->contains(".entry " + std::string(name) + "(")) return NOT_FOUND;
  return *function = runTasks, 0;
}
API cuLaunchKernel(Kernel kernel, int blocks, int gridY, int gridZ, int threads, int blockY,
                   int blockZ, int sharedBytes, void*, void** arguments, void** extra) {
  const Task* tasks = *(const Task**)arguments[0];
  if (blocks < 1 || threads != THREADS || extra ||
      gridY * gridZ * blockY * blockZ != 1 || sharedBytes ||
      !within(onCard, tasks, sizeof(Task))) {
    return INVALID_VALUE;
  }
  launchCount++;
  return enqueue([=] {
    threadBody = [=] { kernel(tasks); };
    for (blockIdx.x = blocks - 1; blockIdx.x >= 0; blockIdx.x--) runBlock(threads);
  });
}
API cuStreamSynchronize(void*) { return runUntil(queued); }

API cuEventCreate(long** event, unsigned) { return *event = new long(), 0; }
API cuEventDestroy_v2(long* event) { return delete event, 0; }
API cuEventRecord(long* event, void*) { return *event = queued, 0; }
API cuEventSynchronize(long* event) { return runUntil(*event); }

API cuMemAlloc_v2(char** p, size_t bytes) { return allocate(onCard, p, bytes); }
API cuMemFree_v2(char* p) { return deallocate(onCard, p); }
API cuMemAllocHost_v2(char** p, size_t bytes) { return allocate(pinned, p, bytes); }
API cuMemFreeHost(char* p) { return deallocate(pinned, p); }
API cuMemsetD8Async(char* p, unsigned char value, size_t bytes, void*) {
  return within(onCard, p, bytes) ? enqueue([=] { memset(p, value, bytes); }) : INVALID_VALUE;
}
API cuMemcpyHtoDAsync_v2(char* to, const char* from, size_t bytes, void*) {
  uploadCount++;
  uploadedBytes += bytes;
  return transfer(onCard, to, pinned, from, bytes);
}
API cuMemcpyDtoHAsync_v2(char* to, const char* from, size_t bytes, void*) {
  if (idle) memset(to, 0, bytes);
  return transfer(pinned, to, onCard, from, bytes);
}
API cuMemcpyDtoDAsync_v2(char* to, const char* from, size_t bytes, void*) {
  return transfer(onCard, to, onCard, from, bytes);
}

#include "cudnn.h"
