package org.jamoparser.train.doctor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.train.backend.Backend;

/**
 * One run of a check on one back end: it draws the sizes and values from a seed, and collects what
 * is to be compared. Arguments are compared too, so an operation that changes one is caught.
 */
final class Trial {
  /** One, primes, and either side of the widths of vector lanes, warps and thread blocks. */
  private static final int[] SIZES = {
    1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 47, 63, 64, 65, 97, 127, 128, 129, 257, 263
  };

  /** The values left on either side of a view, which nothing may touch. */
  static final int MARGIN = 3;

  final Backend backend;
  final Random random;
  private final int limit;
  private final List<Watched> watched = new ArrayList<>();
  private final List<Result> results = new ArrayList<>();
  private String stage = "";

  record Result(String name, int columns, float[] values) {
    String shape() {
      return "[" + values.length / columns + " x " + columns + "]";
    }
  }

  private record Watched(String name, Matrix matrix) {}

  Trial(Backend backend, int seed, int limit) {
    this.backend = backend;
    this.random = new Random(seed * 0x9E3779B97F4A7C15L);
    this.limit = limit;
  }

  /** One of the largest awkward sizes within the limit. */
  int size() {
    return SIZES[Math.max(0, Arrays.binarySearch(SIZES, limit) - random.nextInt(5))];
  }

  /** Sequences in no order of length, among them one of the longest length and one of length 1. */
  Sequences sequences(int most, int longest) {
    int[] lengths = random.ints(Math.min(size(), most), 1, longest + 1).toArray();
    lengths[0] = 1;
    lengths[lengths.length / 2] = limit == 1 ? 1 : longest;
    return new Sequences(lengths);
  }

  /** Values between -range and range. */
  float[] values(int count, float range) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = (2 * random.nextFloat() - 1) * range;
    }
    return values;
  }

  /** A watched scratch matrix of values between -1 and 1. */
  Matrix matrix(String name, int rows, int columns) {
    return matrix(name, rows, columns, values(rows * columns, 1));
  }

  /** A watched scratch matrix: a view into a larger one, whose margins are watched too. */
  Matrix matrix(String name, int rows, int columns, float[] values) {
    float[] padded = values(values.length + 2 * MARGIN, 1);
    System.arraycopy(values, 0, padded, MARGIN, values.length);
    Matrix whole = backend.constant(1, padded.length, padded);
    watch("the memory before " + name, backend.view(whole, 0, 1, MARGIN));
    watch("the memory after " + name, backend.view(whole, MARGIN + values.length, 1, MARGIN));
    return watch(name, backend.view(whole, MARGIN, rows, columns));
  }

  /** Has a matrix compared at the next {@link #look}, so it must outlive the calls until then. */
  Matrix watch(String name, Matrix matrix) {
    watched.add(new Watched(name, matrix));
    return matrix;
  }

  /** Says in the names of later results what has happened, such as "after write". */
  void stage(String description) {
    stage = " " + description;
  }

  /** Reads the watched matrices, and stops watching them. */
  void look() {
    for (Watched entry : watched) {
      Matrix matrix = entry.matrix();
      results.add(new Result(entry.name() + stage, matrix.columns(), backend.read(matrix)));
    }
    watched.clear();
  }

  void release() {
    look();
    backend.release();
  }

  List<Result> results() {
    return results;
  }
}
