package org.jamoparser.cudnn;

import java.nio.IntBuffer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that the card is sent in one go: the whole of a step, unless that reads as it goes.
 *
 * @param scratchFrom with {@code scratchTo}, the bytes of scratch space that it is the first to use
 * @param uploadFrom where {@code data} goes in its region; the schedule's words follow it
 * @param result what to send back after the launches
 */
record Submission(
    long scratchFrom,
    long scratchTo,
    long uploadFrom,
    IntBuffer data,
    Schedule schedule,
    @Nullable Result result) {

  long dataBytes() {
    return (long) data.limit() * Integer.BYTES;
  }

  long uploadBytes() {
    return dataBytes() + (long) schedule.words().length * Long.BYTES;
  }

  /** A matrix on its way to the host. */
  static final class Result implements Supplier<float[]> {
    final DeviceMatrix source;
    final float[] values;

    /** Fills the values, if that is still to be done. */
    Runnable fetch =
        () -> {
          throw new IllegalStateException("the work has not been released");
        };

    Result(DeviceMatrix source) {
      this.source = source;
      values = new float[source.size()];
    }

    @Override
    public float[] get() {
      fetch.run();
      return values;
    }
  }
}
