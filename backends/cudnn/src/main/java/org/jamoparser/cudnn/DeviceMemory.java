package org.jamoparser.cudnn;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;

/**
 * Scratch space on the card, and copies to and from it. Once the largest batch has been seen a step
 * allocates nothing, and the host waits for the card only to read.
 */
final class DeviceMemory {
  private static final int ALIGNMENT = 256;
  private static final long FIRST_BLOCK_BYTES = 16 << 20;

  /** In floats and ints, which are of one size. */
  static final int STAGING_VALUES = 2 << 20;

  private final Driver driver;

  // Scratch is cut from the last block, and is all zero beyond what has been handed out.
  private final List<Long> blocks = new ArrayList<>();
  private long totalBytes;
  private long next;
  private long end;

  // Uploads queue up in pinned memory, which is reused only after the card has caught up.
  private final BytePointer staging;
  private final FloatBuffer stagedFloats;
  private final IntBuffer stagedInts;
  private int staged;

  DeviceMemory(Driver driver) {
    this.driver = driver;
    staging = driver.allocatePinned(STAGING_VALUES * Float.BYTES);
    ByteBuffer bytes = staging.asByteBuffer().order(ByteOrder.nativeOrder());
    stagedFloats = bytes.asFloatBuffer();
    stagedInts = bytes.asIntBuffer();
    driver.onClose(this::freeBlocks);
    addBlock(FIRST_BLOCK_BYTES);
  }

  /** Zeroed bytes that last until {@link #release}. */
  long scratch(long bytes) {
    long rounded = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (next + rounded > end) {
      addBlock(Math.max(rounded, totalBytes / 2 / ALIGNMENT * ALIGNMENT));
    }
    next += rounded;
    return next - rounded;
  }

  DeviceMatrix zeros(int rows, int columns) {
    return new DeviceMatrix(scratch(DeviceMatrix.bytes(rows, columns)), rows, columns);
  }

  /** Zeroes all scratch with one call, or joins its blocks into one if it has had to grow. */
  void release() {
    if (blocks.size() > 1) {
      long bytes = totalBytes;
      freeBlocks();
      addBlock(bytes);
    } else if (!blocks.isEmpty() && next > blocks.get(0)) {
      long start = blocks.get(0);
      driver.zero(start, next - start);
      next = start;
    }
  }

  /** A scratch copy of the values. */
  long upload(int[] values) {
    long address = scratch((long) values.length * Integer.BYTES);
    write(values, address);
    return address;
  }

  void write(int[] values, long address) {
    send(values.length, address, (at, from, count) -> stagedInts.put(at, values, from, count));
  }

  void write(float[] values, DeviceMatrix target) {
    send(
        target.size(),
        target.address(),
        (at, from, count) -> stagedFloats.put(at, values, from, count));
  }

  float[] read(DeviceMatrix x) {
    float[] values = new float[x.size()];
    for (int from = 0; from < values.length; from += STAGING_VALUES) {
      int count = Math.min(STAGING_VALUES, values.length - from);
      // The copy comes after every queued upload, so it may overwrite what they sent.
      driver.download(
          x.address() + (long) from * Float.BYTES, staging.position(0), count * Float.BYTES);
      stagedFloats.get(0, values, from, count);
    }
    staged = 0;
    return values;
  }

  private void send(int length, long address, Source source) {
    for (int from = 0; from < length; from += STAGING_VALUES) {
      int count = Math.min(STAGING_VALUES, length - from);
      if (staged + count > STAGING_VALUES) {
        driver.finish();
        staged = 0;
      }
      source.stage(staged, from, count);
      driver.upload(
          staging.position((long) staged * Float.BYTES),
          address + (long) from * Float.BYTES,
          count * Float.BYTES);
      staged += count;
    }
  }

  private void addBlock(long bytes) {
    next = driver.allocate(bytes);
    end = next + bytes;
    blocks.add(next);
    totalBytes += bytes;
  }

  private void freeBlocks() {
    blocks.forEach(driver::free);
    blocks.clear();
    totalBytes = 0;
    next = 0;
    end = 0;
  }

  /** Copies {@code count} values of an array, from {@code from} on, into staging at {@code at}. */
  private interface Source {
    void stage(int at, int from, int count);
  }
}
