package org.jamoparser.internal.text;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.jamoparser.internal.cpu.Kernels;

/**
 * Gives each gap between two characters the log-odds that a space belongs there, and that a
 * sentence ends if one does. A character is the sum of its n-grams' vectors, and two convolutions
 * with leaky ReLUs lead to the two outputs. Thread-safe.
 */
public final class GapNetwork {
  /** The length of an n-gram's vector. */
  public static final int WIDTH = 16;

  // The columns of the output.
  public static final int SPACE = 0;
  public static final int END = 1;
  public static final int OUTPUTS = 2;

  /** What one step of a stored byte is worth. */
  private static final float STEP = 1f / 64;

  private static final int ZERO = 128;
  private static final long ZEROS = 0x8080808080808080L;
  private static final long EVEN_BYTES = 0x00FF00FF00FF00FFL;

  /** Gaps scored at a time, so that the layers stay in the first cache. */
  private static final int BLOCK = 96;

  /** So many gaps go through the plain loops first: the Vector API is slow until it is compiled. */
  private static final int FIRST_GAPS = 1000;

  private final NgramIndex index;

  /** [rows + 1][2]: eight bytes a long, each {@link #ZERO} above its value. The last row is 0. */
  private final long[] vectors;

  private final Convolution lower;
  private final Convolution upper;
  private final Convolution output;
  private final Layers plain;
  private final Layers fastest;
  private final AtomicInteger firstGapsLeft = new AtomicInteger(FIRST_GAPS);

  private record Layers(Kernels kernels, Convolution.Packed lower, Convolution.Packed upper) {}

  /** The buffers of one thread, which grow as needed. */
  static final class Scratch {
    private final int[] hashes = new int[UnspacedText.FEATURES];
    private float[] embedded = {};
    private float[] hidden = {};
    private float[] top = {};
    private float[] scores = {};
  }

  private GapNetwork(
      NgramIndex index, long[] vectors, Convolution lower, Convolution upper, Convolution output) {
    this.index = index;
    this.vectors = vectors;
    this.lower = lower;
    this.upper = upper;
    this.output = output;
    Arrays.fill(vectors, 2 * index.rows(), vectors.length, ZEROS);
    plain = layers(Kernels.plain());
    fastest = layers(Kernels.fastest());
  }

  private Layers layers(Kernels kernels) {
    return new Layers(
        kernels, new Convolution.Packed(lower, kernels), new Convolution.Packed(upper, kernels));
  }

  /** Rounds the vectors, [rows][WIDTH], to a byte a weight. */
  public static GapNetwork of(
      NgramIndex index, float[] vectors, Convolution lower, Convolution upper, Convolution output) {
    long[] packed = new long[2 * (index.rows() + 1)];
    for (int i = 0; i < index.rows() * WIDTH; i++) {
      long value = ZERO + Math.max(-127L, Math.min(127, Math.round(vectors[i] / STEP)));
      packed[i / Long.BYTES] |= value << (Byte.SIZE * (i % Long.BYTES));
    }
    return new GapNetwork(index, packed, lower, upper, output);
  }

  static GapNetwork read(ByteBuffer in) {
    int buckets = in.getInt();
    if (buckets < 1 || buckets > in.remaining() / (NgramIndex.ROWS_PER_BUCKET * WIDTH)) {
      throw new IllegalArgumentException("its n-grams do not fit it");
    }
    NgramIndex index = new NgramIndex(new int[buckets]);
    long[] vectors = new long[2 * (index.rows() + 1)];
    in.asIntBuffer().get(index.buckets());
    in.position(in.position() + Integer.BYTES * buckets);
    in.asLongBuffer().get(vectors, 0, 2 * index.rows());
    in.position(in.position() + WIDTH * index.rows());
    Convolution lower = Convolution.read(in, WIDTH);
    Convolution upper = Convolution.read(in, lower.outputs());
    Convolution output = Convolution.read(in, upper.outputs());
    if (output.window() != 1 || output.outputs() != OUTPUTS) {
      throw new IllegalArgumentException("its last layer has the wrong size");
    }
    return new GapNetwork(index, vectors, lower, upper, output);
  }

  int bytes() {
    int table = Integer.BYTES * (1 + index.buckets().length) + WIDTH * index.rows();
    return table + lower.bytes() + upper.bytes() + output.bytes();
  }

  void write(ByteBuffer out) {
    out.putInt(index.buckets().length);
    Arrays.stream(index.buckets()).forEach(out::putInt);
    Arrays.stream(vectors, 0, 2 * index.rows()).forEach(out::putLong);
    lower.write(out);
    upper.write(out);
    output.write(out);
  }

  /** How many characters before its own a gap sees, under these two layers. */
  public static int reachBack(Convolution lower, Convolution upper) {
    return (lower.window() + upper.window() - 3) / 2;
  }

  /** Returns [gaps][OUTPUTS], in an array that the next call with this scratch overwrites. */
  float[] score(UnspacedText text, Scratch scratch) {
    int count = text.count();
    boolean early = firstGapsLeft.get() > 0 && firstGapsLeft.addAndGet(-count) > 0;
    Layers layers = early ? plain : fastest;
    reserve(scratch, count);
    for (int first = 0; first < count; first += BLOCK) {
      int gaps = Math.min(BLOCK, count - first);
      int hiddenRows = gaps + upper.window() - 1;
      for (int row = 0; row < hiddenRows + lower.window() - 1; row++) {
        embed(text, first + row - reachBack(lower, upper), scratch, row * WIDTH);
      }
      layers.lower.apply(scratch.embedded, hiddenRows, scratch.hidden);
      layers.kernels.leak(scratch.hidden, 0, scratch.hidden, 0, hiddenRows * lower.outputs());
      layers.upper.apply(scratch.hidden, gaps, scratch.top);
      layers.kernels.leak(scratch.top, 0, scratch.top, 0, gaps * upper.outputs());
      applyOutput(output, scratch.top, gaps, scratch.scores, first);
    }
    return scratch.scores;
  }

  /** Fills the scores from row {@code first} on. Two columns are too few for the kernels. */
  public static void applyOutput(
      Convolution output, float[] top, int gaps, float[] scores, int first) {
    float[] weights = output.weights();
    int inputs = output.inputs();
    for (int gap = 0; gap < gaps; gap++) {
      float space = weights[OUTPUTS * inputs + SPACE];
      float end = weights[OUTPUTS * inputs + END];
      for (int i = 0; i < inputs; i++) {
        space += top[gap * inputs + i] * weights[OUTPUTS * i + SPACE];
        end += top[gap * inputs + i] * weights[OUTPUTS * i + END];
      }
      scores[OUTPUTS * (first + gap) + SPACE] = space;
      scores[OUTPUTS * (first + gap) + END] = end;
    }
  }

  private void reserve(Scratch scratch, int count) {
    if (scratch.scores.length < OUTPUTS * count) {
      scratch.scores = new float[Math.max(OUTPUTS * count, 2 * scratch.scores.length)];
      int gaps = Math.min(BLOCK, scratch.scores.length / OUTPUTS);
      scratch.embedded = new float[(gaps + upper.window() + lower.window()) * WIDTH];
      scratch.hidden = new float[(gaps + upper.window()) * lower.outputs()];
      scratch.top = new float[gaps * upper.outputs()];
    }
  }

  /** Sums the bytes four at a time, in the quarters of a long. Beyond the text all is zero. */
  private void embed(UnspacedText text, int character, Scratch scratch, int at) {
    if (character < 0 || character >= text.count()) {
      Arrays.fill(scratch.embedded, at, at + WIDTH, 0);
      return;
    }
    text.describe(character, scratch.hashes, 0);
    long lowEven = 0;
    long lowOdd = 0;
    long highEven = 0;
    long highOdd = 0;
    for (int hash : scratch.hashes) {
      int row = 2 * index.row(hash);
      lowEven += vectors[row] & EVEN_BYTES;
      lowOdd += (vectors[row] >>> Byte.SIZE) & EVEN_BYTES;
      highEven += vectors[row + 1] & EVEN_BYTES;
      highOdd += (vectors[row + 1] >>> Byte.SIZE) & EVEN_BYTES;
    }
    for (int quarter = 0; quarter < 4; quarter++) {
      scratch.embedded[at + 2 * quarter] = value(lowEven, quarter);
      scratch.embedded[at + 2 * quarter + 1] = value(lowOdd, quarter);
      scratch.embedded[at + 2 * quarter + 8] = value(highEven, quarter);
      scratch.embedded[at + 2 * quarter + 9] = value(highOdd, quarter);
    }
  }

  private static float value(long sums, int quarter) {
    int sum = (int) (sums >>> (Short.SIZE * quarter)) & 0xFFFF;
    return (sum - UnspacedText.FEATURES * ZERO) * STEP;
  }
}
