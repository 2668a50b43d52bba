package org.jamoparser.cudnn;

import com.sun.jna.Pointer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * A card with its memory, which runs submissions in order while the host goes on. Once the largest
 * step has been seen, nothing more is allocated.
 */
final class Device implements AutoCloseable {
  /** More than the steps that the trainer runs ahead, so that it never waits for a buffer. */
  private static final int STAGING_BUFFERS = 4;

  private static final long LEAST_BYTES = 1 << 20;

  private final Driver driver;
  private final Cudnn cudnn;
  private final Space scratch = new Space();
  private final Space upload = new Space();
  private final Deque<Staging> staging = new ArrayDeque<>();

  Device() {
    driver = new Driver();
    cudnn = new Cudnn(driver, allocate(LEAST_BYTES));
    for (int i = 0; i < STAGING_BUFFERS; i++) {
      staging.add(new Staging());
    }
  }

  Cudnn cudnn() {
    return cudnn;
  }

  /** Zeroed memory, until {@link #close}. */
  long allocate(long bytes) {
    long address = driver.allocate(bytes);
    driver.onClose(() -> driver.free(address));
    driver.zero(address, bytes);
    return address;
  }

  void submit(Submission work) {
    driver.enter();
    scratch.grow(work.scratchFrom(), work.scratchTo());
    upload.grow(work.uploadFrom(), work.uploadFrom() + work.uploadBytes());
    Staging buffer = staging.remove();
    staging.add(buffer);
    Submission.Result result = work.result();
    long resultBytes = result == null ? 0 : (long) result.values.length * Float.BYTES;
    Pointer host = buffer.reuse(Math.max(work.uploadBytes(), resultBytes));
    if (work.uploadBytes() > 0) {
      long[] words = work.schedule().words();
      Arrays.setAll(words, i -> resolve(words[i]));
      host.write(0, work.data().array(), 0, work.data().limit());
      host.write(work.dataBytes(), words, 0, words.length);
      driver.upload(buffer.address, upload.start + work.uploadFrom(), work.uploadBytes());
    }
    if (work.scratchTo() > work.scratchFrom()) {
      driver.zero(scratch.start + work.scratchFrom(), work.scratchTo() - work.scratchFrom());
    }
    for (Schedule.Launch launch : work.schedule().launches()) {
      if (launch.call() == null) {
        driver.launch(launch.blocks(), resolve(launch.tasks()));
      } else {
        launch.call().run(matrix -> resolve(DeviceMatrix.at(matrix)));
      }
    }
    if (result != null) {
      driver.download(resolve(result.source.address()), buffer.address, resultBytes);
      buffer.awaited = result;
      result.fetch = buffer::finish;
    }
    driver.record(buffer.event);
  }

  @Override
  public void close() {
    driver.onClose(
        () -> {
          scratch.free();
          upload.free();
          staging.forEach(Staging::free);
        });
    driver.close();
  }

  private long resolve(long word) {
    return Region.resolve(word, region -> region == Region.SCRATCH ? scratch.start : upload.start);
  }

  /** Half as much again, so that a run of ever larger batches allocates seldom. */
  private static long withHeadroom(long bytes) {
    return Math.max(LEAST_BYTES, bytes + bytes / 2);
  }

  /** The memory of one region. */
  private final class Space {
    long start;
    long bytes;

    /** Makes room for {@code needed} bytes, of which the first {@code kept} are in use. */
    void grow(long kept, long needed) {
      if (needed > bytes) {
        if (kept == 0) {
          free();
        }
        long larger = driver.allocate(withHeadroom(needed));
        if (kept > 0) {
          driver.copy(start, larger, Math.min(kept, bytes));
          free();
        }
        start = larger;
        bytes = withHeadroom(needed);
      }
    }

    void free() {
      if (bytes > 0) {
        driver.free(start);
        bytes = 0;
      }
    }
  }

  /** Pinned memory for one submission: first its upload, then its result. */
  private final class Staging {
    final long event = driver.newEvent();
    long address;
    long bytes;
    Submission.@Nullable Result awaited;

    Pointer reuse(long needed) {
      finish();
      if (needed > bytes) {
        free();
        address = driver.allocatePinned(withHeadroom(needed));
        bytes = withHeadroom(needed);
      }
      return new Pointer(address);
    }

    void finish() {
      driver.await(event);
      if (awaited != null) {
        new Pointer(address).read(0, awaited.values, 0, awaited.values.length);
        awaited.fetch = () -> {};
        awaited = null;
      }
    }

    void free() {
      if (bytes > 0) {
        driver.freePinned(address);
        bytes = 0;
      }
    }
  }
}
