package org.jamoparser.cudnn;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.bytedeco.cuda.global.cudart.CUDA_ERROR_OUT_OF_MEMORY;
import static org.bytedeco.cuda.global.cudart.CUDA_SUCCESS;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.bytedeco.cuda.cudart.CUctx_st;
import org.bytedeco.cuda.cudart.CUfunc_st;
import org.bytedeco.cuda.cudart.CUmod_st;
import org.bytedeco.cuda.global.cudart;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.jspecify.annotations.Nullable;

/** The CUDA driver's calls on the first visible card: memory, copies and our kernels. */
final class Driver implements AutoCloseable {
  private static final int BLOCK = 256;
  private static final int MOST_ARGUMENTS = 16;

  private final CUctx_st context = new CUctx_st();
  private final Map<Kernel, CUfunc_st> functions = new EnumMap<>(Kernel.class);
  private final Deque<Runnable> cleanups = new ArrayDeque<>();
  // The driver takes a pointer to each argument. A 32-bit one is the low half of its slot.
  private final LongPointer slots = new LongPointer(MOST_ARGUMENTS);
  private final LongBuffer arguments = slots.asBuffer();
  private final PointerPointer<Pointer> pointers = new PointerPointer<>(MOST_ARGUMENTS);
  private @Nullable Thread caller;

  Driver() {
    // Never released: cuBLAS and cuDNN keep state in the context for the life of the process.
    check("cuDevicePrimaryCtxRetain", cudart.cuDevicePrimaryCtxRetain(context, device()));
    enter();
    CUmod_st module = new CUmod_st();
    try (BytePointer ptx = new BytePointer(ptx())) {
      check("cuModuleLoadData", cudart.cuModuleLoadData(module, ptx));
    }
    onClose(() -> check("cuModuleUnload", cudart.cuModuleUnload(module)));
    for (Kernel kernel : Kernel.values()) {
      CUfunc_st function = new CUfunc_st();
      check("cuModuleGetFunction", cudart.cuModuleGetFunction(function, module, kernel.symbol));
      functions.put(kernel, function);
    }
    for (int i = 0; i < MOST_ARGUMENTS; i++) {
      pointers.put(i, slots.getPointer(i));
    }
  }

  static Card card() {
    int device = device();
    byte[] name = new byte[256];
    int[] cuda = new int[1];
    check("cuDeviceGetName", cudart.cuDeviceGetName(name, name.length, device));
    check("cuDriverGetVersion", cudart.cuDriverGetVersion(cuda));
    return new Card(
        text(name),
        attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device),
        attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device),
        cuda[0]);
  }

  /** A C string, on one line. */
  static String text(byte[] terminated) {
    String all = new String(terminated, US_ASCII);
    return all.substring(0, all.indexOf(0)).replace('\n', ' ').strip();
  }

  /** Zeroed memory on the card, until {@link #free}. */
  long allocate(long bytes) {
    enter();
    long[] address = new long[1];
    check("cuMemAlloc", cudart.cuMemAlloc(address, bytes));
    zero(address[0], bytes);
    return address[0];
  }

  /** Zeroed memory on the card, until {@link #close}. */
  long allocateForGood(long bytes) {
    long address = allocate(bytes);
    onClose(() -> free(address));
    return address;
  }

  void free(long address) {
    finish();
    check("cuMemFree", cudart.cuMemFree(address));
  }

  /** Page-locked host memory, until {@link #close}. */
  BytePointer allocatePinned(int bytes) {
    enter();
    Pointer memory = new Pointer();
    check("cuMemAllocHost", cudart.cuMemAllocHost(memory, bytes));
    onClose(() -> check("cuMemFreeHost", cudart.cuMemFreeHost(memory)));
    return new BytePointer(memory).capacity(bytes);
  }

  void zero(long address, long bytes) {
    enter();
    check("cuMemsetD8Async", cudart.cuMemsetD8Async(address, (byte) 0, bytes, null));
  }

  /** Queues a copy. The source must stay as it is until {@link #finish} or {@link #download}. */
  void upload(Pointer pinned, long address, int bytes) {
    enter();
    check("cuMemcpyHtoDAsync", cudart.cuMemcpyHtoDAsync(address, pinned, bytes, null));
  }

  /** Waits for all earlier work, then copies. */
  void download(long address, Pointer pinned, int bytes) {
    enter();
    check("cuMemcpyDtoH", cudart.cuMemcpyDtoH(pinned, address, bytes));
  }

  /** Queues a kernel. The values are addresses, ints, {@link Kernel#bits} and flags. */
  void launch(Kernel kernel, int threads, long... values) {
    enter();
    arguments.put(0, threads).put(1, values);
    int blocks = (threads - 1) / BLOCK + 1;
    CUfunc_st function = functions.get(kernel);
    check(
        kernel.symbol,
        cudart.cuLaunchKernel(function, blocks, 1, 1, BLOCK, 1, 1, 0, null, pointers, null));
  }

  /** Waits for all earlier work. */
  void finish() {
    enter();
    check("cuStreamSynchronize", cudart.cuStreamSynchronize(null));
  }

  /** Cleanups run last first, once the card is idle. */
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

  /** A context is current for one thread, and a back end may be handed from one to another. */
  void enter() {
    if (!Thread.currentThread().equals(caller)) {
      check("cuCtxSetCurrent", cudart.cuCtxSetCurrent(context));
      caller = Thread.currentThread();
    }
  }

  private static int device() {
    int status = cudart.cuInit(0);
    if (status != CUDA_SUCCESS) {
      throw Failures.cannotRun(
          "the driver offers no GPU (" + name(status) + ")",
          "check nvidia-smi and CUDA_VISIBLE_DEVICES");
    }
    int[] device = new int[1];
    check("cuDeviceGet", cudart.cuDeviceGet(device, 0));
    return device[0];
  }

  private static int attribute(int attribute, int device) {
    int[] value = new int[1];
    check("cuDeviceGetAttribute", cudart.cuDeviceGetAttribute(value, attribute, device));
    return value[0];
  }

  private static String ptx() {
    try (InputStream in = Objects.requireNonNull(Driver.class.getResourceAsStream("kernels.ptx"))) {
      return new String(in.readAllBytes(), US_ASCII);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void check(String call, int status) {
    if (status != CUDA_SUCCESS) {
      throw Failures.of(call, name(status), status == CUDA_ERROR_OUT_OF_MEMORY);
    }
  }

  private static String name(int status) {
    BytePointer name = new BytePointer();
    return cudart.cuGetErrorName(status, name) == CUDA_SUCCESS
        ? name.getString(US_ASCII)
        : "CUDA error " + status;
  }
}
