package org.jamoparser.cudnn;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.jamoparser.cudnn.Libcuda.cuCtxSetCurrent;
import static org.jamoparser.cudnn.Libcuda.cuDeviceGet;
import static org.jamoparser.cudnn.Libcuda.cuDeviceGetAttribute;
import static org.jamoparser.cudnn.Libcuda.cuDeviceGetName;
import static org.jamoparser.cudnn.Libcuda.cuDevicePrimaryCtxRetain;
import static org.jamoparser.cudnn.Libcuda.cuDriverGetVersion;
import static org.jamoparser.cudnn.Libcuda.cuEventCreate;
import static org.jamoparser.cudnn.Libcuda.cuEventDestroy_v2;
import static org.jamoparser.cudnn.Libcuda.cuEventRecord;
import static org.jamoparser.cudnn.Libcuda.cuEventSynchronize;
import static org.jamoparser.cudnn.Libcuda.cuGetErrorName;
import static org.jamoparser.cudnn.Libcuda.cuInit;
import static org.jamoparser.cudnn.Libcuda.cuLaunchKernel;
import static org.jamoparser.cudnn.Libcuda.cuMemAllocHost_v2;
import static org.jamoparser.cudnn.Libcuda.cuMemAlloc_v2;
import static org.jamoparser.cudnn.Libcuda.cuMemFreeHost;
import static org.jamoparser.cudnn.Libcuda.cuMemFree_v2;
import static org.jamoparser.cudnn.Libcuda.cuMemcpyDtoDAsync_v2;
import static org.jamoparser.cudnn.Libcuda.cuMemcpyDtoHAsync_v2;
import static org.jamoparser.cudnn.Libcuda.cuMemcpyHtoDAsync_v2;
import static org.jamoparser.cudnn.Libcuda.cuMemsetD8Async;
import static org.jamoparser.cudnn.Libcuda.cuModuleGetFunction;
import static org.jamoparser.cudnn.Libcuda.cuModuleLoadData;
import static org.jamoparser.cudnn.Libcuda.cuModuleUnload;
import static org.jamoparser.cudnn.Libcuda.cuStreamSynchronize;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Deque;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.ToIntFunction;

/** The driver's calls on the first visible card, checked, and all on its default stream. */
final class Driver implements AutoCloseable {
  private static final int OUT_OF_MEMORY = 2;
  private static final int CAPABILITY_MAJOR = 75;
  private static final int CAPABILITY_MINOR = 76;
  private static final int EVENT_WITHOUT_TIMING = 2;

  /** As in command.h. */
  private static final int THREADS = 256;

  private final long context;
  private final long kernel;
  private final Deque<Runnable> cleanups = new ConcurrentLinkedDeque<>();

  /** A kernel's one argument, then the list of pointers to its arguments. */
  private final Memory arguments = new Memory(2 * Long.BYTES);

  private final Set<Thread> entered =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  Driver() {
    // Never released, since making a context again takes a second.
    context = handle("cuDevicePrimaryCtxRetain", out -> cuDevicePrimaryCtxRetain(out, device()));
    enter();
    long module = handle("cuModuleLoadData", out -> cuModuleLoadData(out, ptx()));
    onClose(() -> check("cuModuleUnload", cuModuleUnload(module)));
    kernel = handle("cuModuleGetFunction", out -> cuModuleGetFunction(out, module, "runTasks"));
    arguments.setPointer(Long.BYTES, arguments);
  }

  static Card card() {
    int device = device();
    byte[] name = new byte[256];
    int[] cuda = new int[1];
    check("cuDeviceGetName", cuDeviceGetName(name, name.length, device));
    check("cuDriverGetVersion", cuDriverGetVersion(cuda));
    return new Card(
        Native.toString(name),
        attribute(CAPABILITY_MAJOR, device),
        attribute(CAPABILITY_MINOR, device),
        cuda[0]);
  }

  /** Memory on the card, of undefined values, until {@link #free}. */
  long allocate(long bytes) {
    enter();
    return handle("cuMemAlloc", out -> cuMemAlloc_v2(out, bytes));
  }

  void free(long address) {
    finish();
    check("cuMemFree", cuMemFree_v2(address));
  }

  /** Page-locked host memory, until {@link #freePinned}. */
  long allocatePinned(long bytes) {
    enter();
    return handle("cuMemAllocHost", out -> cuMemAllocHost_v2(out, bytes));
  }

  void freePinned(long address) {
    finish();
    check("cuMemFreeHost", cuMemFreeHost(address));
  }

  void zero(long address, long bytes) {
    check("cuMemsetD8Async", cuMemsetD8Async(address, (byte) 0, bytes, 0));
  }

  void upload(long pinned, long address, long bytes) {
    check("cuMemcpyHtoDAsync", cuMemcpyHtoDAsync_v2(address, pinned, bytes, 0));
  }

  void download(long address, long pinned, long bytes) {
    check("cuMemcpyDtoHAsync", cuMemcpyDtoHAsync_v2(pinned, address, bytes, 0));
  }

  void copy(long from, long to, long bytes) {
    check("cuMemcpyDtoDAsync", cuMemcpyDtoDAsync_v2(to, from, bytes, 0));
  }

  /** Queues the kernel on the list of tasks at an address. */
  void launch(int blocks, long tasks) {
    arguments.setLong(0, tasks);
    long list = Pointer.nativeValue(arguments) + Long.BYTES;
    check("cuLaunchKernel", cuLaunchKernel(kernel, blocks, 1, 1, THREADS, 1, 1, 0, 0, list, 0));
  }

  /** An event that lasts until {@link #close}. */
  long newEvent() {
    long event = handle("cuEventCreate", out -> cuEventCreate(out, EVENT_WITHOUT_TIMING));
    onClose(() -> check("cuEventDestroy", cuEventDestroy_v2(event)));
    return event;
  }

  void record(long event) {
    check("cuEventRecord", cuEventRecord(event, 0));
  }

  /** Waits for the work before the event's last {@link #record}. */
  void await(long event) {
    enter();
    check("cuEventSynchronize", cuEventSynchronize(event));
  }

  /** Cleanups run last first. */
  void onClose(Runnable cleanup) {
    cleanups.push(cleanup);
  }

  @Override
  public void close() {
    finish();
    while (!cleanups.isEmpty()) {
      cleanups.pop().run();
    }
  }

  /** Each thread must make the context its own before its first call. */
  void enter() {
    if (entered.add(Thread.currentThread())) {
      check("cuCtxSetCurrent", cuCtxSetCurrent(context));
    }
  }

  private void finish() {
    enter();
    check("cuStreamSynchronize", cuStreamSynchronize(0));
  }

  private static int device() {
    int status = cuInit(0);
    if (status != 0) {
      throw Failures.cannotRun(
          "the driver offers no GPU (" + name(status) + ")",
          "check nvidia-smi and CUDA_VISIBLE_DEVICES");
    }
    int[] device = new int[1];
    check("cuDeviceGet", cuDeviceGet(device, 0));
    return device[0];
  }

  private static int attribute(int attribute, int device) {
    int[] value = new int[1];
    check("cuDeviceGetAttribute", cuDeviceGetAttribute(value, attribute, device));
    return value[0];
  }

  private static String ptx() {
    try (InputStream in = Objects.requireNonNull(Driver.class.getResourceAsStream("kernels.ptx"))) {
      return new String(in.readAllBytes(), US_ASCII);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Makes a call whose result is a handle or an address. */
  private static long handle(String name, ToIntFunction<long[]> call) {
    long[] result = new long[1];
    check(name, call.applyAsInt(result));
    return result[0];
  }

  private static void check(String call, int status) {
    if (status != 0) {
      throw Failures.of(call, name(status), status == OUT_OF_MEMORY);
    }
  }

  private static String name(int status) {
    long[] name = new long[1];
    return cuGetErrorName(status, name) == 0
        ? new Pointer(name[0]).getString(0)
        : "CUDA error " + status;
  }
}
