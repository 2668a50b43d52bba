package org.jamoparser.cudnn;

import java.util.function.ToLongFunction;
import org.jamoparser.core.ops.Matrix;
import org.jspecify.annotations.Nullable;

/** One operation: its arguments in the order of the calls here, and the memory that it touches. */
final class Command {
  /** The longs of command.h's struct. */
  static final int WORDS = 20;

  /**
   * A range of memory.
   *
   * @param byTile whether each block touches only its own tile of a matrix of the command's shape
   */
  private record Access(long start, long end, boolean writes, boolean byTile) {
    boolean conflictsWith(Access other) {
      return start < other.end && other.start < end && (writes || other.writes);
    }
  }

  /** Work for a library, which is told where each matrix has come to lie. */
  interface LibraryCall {
    void run(ToLongFunction<Matrix> addresses);
  }

  final Operation operation;
  @Nullable LibraryCall call;
  final long[] words = new long[WORDS];
  private final int rows;
  private final int columns;
  private final Access[] accesses = new Access[8];
  private int wordCount;
  private int accessCount;

  Command(Operation operation, int rows, int columns) {
    this.operation = operation;
    this.rows = rows;
    this.columns = columns;
    with(operation.code()).with(rows).with(columns);
  }

  /** A command that adds to y, tile by tile; y is its first argument. */
  static Command addingTo(Matrix y, Operation operation) {
    return new Command(operation, y.rows(), y.columns()).access(y, true, true);
  }

  static Command calling(LibraryCall call) {
    Command command = new Command(Operation.LIBRARY_CALL, 1, 1);
    command.call = call;
    return command;
  }

  Command touches(Matrix x, boolean writes) {
    return access(x, writes, false);
  }

  Command reads(Matrix x) {
    return access(x, false, false);
  }

  /** Each element of x is needed for the same element of the result alone. */
  Command readsByTile(Matrix x) {
    return access(x, false, true);
  }

  Command writes(Matrix x) {
    return access(x, true, false);
  }

  /** An address that no command writes to, such as that of uploaded indices. */
  Command uploaded(long address) {
    words[wordCount++] = address;
    return this;
  }

  Command with(int value) {
    words[wordCount++] = Integer.toUnsignedLong(value);
    return this;
  }

  Command withFloat(float value) {
    return with(Float.floatToRawIntBits(value));
  }

  Command withFlag(boolean value) {
    return with(value ? 1 : 0);
  }

  int blocks() {
    return operation.grid.blocks(rows, columns);
  }

  /** Whether the order of the two matters. */
  boolean conflictsWith(Command other) {
    return conflictsWith(other, false);
  }

  /** Whether a block may run this right after its part of the other, with no wait for the rest. */
  boolean canFollow(Command other) {
    return operation.grid == Operation.Grid.TILES
        && other.operation.grid == Operation.Grid.TILES
        && rows == other.rows
        && columns == other.columns
        && !conflictsWith(other, true);
  }

  private boolean conflictsWith(Command other, boolean acrossTiles) {
    for (int i = 0; i < accessCount; i++) {
      for (int j = 0; j < other.accessCount; j++) {
        Access a = accesses[i];
        Access b = other.accesses[j];
        if (a.conflictsWith(b) && !(acrossTiles && a.byTile && b.byTile && a.start == b.start)) {
          return true;
        }
      }
    }
    return false;
  }

  private Command access(Matrix x, boolean writes, boolean byTile) {
    long start = DeviceMatrix.at(x);
    long end = start + DeviceMatrix.bytes(x.rows(), x.columns());
    accesses[accessCount++] = new Access(start, end, writes, byTile);
    return uploaded(start);
  }
}
