package org.jamoparser.cudnn;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The commands of one step with their data and scratch space, all on the host until submitted. */
final class Program {
  /** In bytes: what the driver's own allocations have, which cuDNN may count on. */
  private static final int ALIGNMENT = 256;

  /** In ints: the indices of a few hundred tokens. */
  private static final int FIRST_CAPACITY = 1 << 16;

  private final List<Command> commands = new ArrayList<>();
  private final List<Submission> sealed = new ArrayList<>();
  private long scratchFrom;
  private long scratchTo;
  private long uploadFrom;
  private int[] data = {};
  private int used;

  void add(Command command) {
    commands.add(command);
  }

  DeviceMatrix zeros(int rows, int columns) {
    DeviceMatrix y = new DeviceMatrix(Region.SCRATCH.at(scratchTo), rows, columns);
    scratchTo += aligned(DeviceMatrix.bytes(rows, columns));
    return y;
  }

  /** The address of a copy of the values. */
  long upload(int[] values) {
    int at = reserve(values.length);
    System.arraycopy(values, 0, data, at, values.length);
    return address(at);
  }

  /** A copy of the first {@code rows * columns} values. */
  DeviceMatrix upload(int rows, int columns, float[] values) {
    int size = rows * columns;
    int at = reserve(size);
    for (int i = 0; i < size; i++) {
      data[at + i] = Float.floatToRawIntBits(values[i]);
    }
    return new DeviceMatrix(address(at), rows, columns);
  }

  /** Schedules the commands so far. */
  void seal(Submission.@Nullable Result result) {
    if (commands.isEmpty() && result == null) {
      return;
    }
    Submission submission =
        new Submission(
            scratchFrom,
            scratchTo,
            uploadFrom,
            IntBuffer.wrap(data, 0, used),
            new Schedule(commands, address(used)),
            result);
    sealed.add(submission);
    commands.clear();
    scratchFrom = scratchTo;
    uploadFrom += aligned(submission.uploadBytes());
    data = new int[0];
    used = 0;
  }

  /** Sends all that has not been sent. Matrices stay valid, and more commands may follow. */
  void submitTo(Device device) {
    seal(null);
    sealed.forEach(device::submit);
    sealed.clear();
  }

  private long address(int at) {
    return Region.UPLOAD.at(uploadFrom + (long) at * Integer.BYTES);
  }

  private int reserve(int count) {
    int at = used;
    used = Math.toIntExact(at + aligned((long) count * Integer.BYTES) / Integer.BYTES);
    if (used > data.length) {
      data = Arrays.copyOf(data, Math.max(used, Math.max(FIRST_CAPACITY, 2 * data.length)));
    }
    return at;
  }

  private static long aligned(long bytes) {
    return (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  }
}
