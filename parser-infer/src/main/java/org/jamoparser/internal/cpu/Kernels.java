package org.jamoparser.internal.cpu;

/**
 * Arithmetic on runs of n floats, each given as an array and an offset. Every implementation does
 * the same operations in the same order, so all give the same bits.
 */
public interface Kernels {
  /** The {@code scale} at which {@link #squash} is tanh. */
  float TANH = 1;

  /** The {@code scale} at which {@link #squash} is the logistic function. */
  float SIGMOID = 0.5f;

  /**
   * Rows that a product takes at a time. A multiple of it wastes no work. With six, the JIT of JDK
   * 17 spills sums from the registers of AVX2, which halves the speed.
   */
  int TILE_ROWS = Runtime.version().feature() < 25 ? 5 : 6;

  static Kernels plain() {
    return PlainKernels.INSTANCE;
  }

  /** The Vector API's kernels if the JVM has the module, and otherwise the plain ones. */
  static Kernels fastest() {
    return KernelChoice.FASTEST;
  }

  /** Floats in a vector; 1 for plain loops. */
  int lanes();

  /** The most columns that a panel holds. */
  int panelWidth();

  Panel newPanel();

  /** {@code x = scale * tanh(scale * x) + 1 - scale}. */
  void squash(float[] x, int xAt, int n, float scale);

  /** Multiplies d by the slope of {@link #squash} where it gave y. */
  void squashBackward(float[] y, int yAt, float[] d, int dAt, int n, float scale);

  /** Multiplies x by {@link org.jamoparser.core.ops.Activation#LEAK} where sign is negative. */
  void leak(float[] sign, int signAt, float[] x, int xAt, int n);

  /** {@code x = exp(x - top)}, where no x is above top. */
  void exp(float[] x, int xAt, int n, float top);

  /** {@code y += factor * x}. */
  void addScaled(float factor, float[] x, int xAt, float[] y, int yAt, int n);

  /** {@code y = a * b}. */
  void multiply(float[] a, int aAt, float[] b, int bAt, float[] y, int yAt, int n);

  /** {@code y += a * b}. */
  void addProduct(float[] a, int aAt, float[] b, int bAt, float[] y, int yAt, int n);

  /** {@code y += x}. */
  default void add(float[] x, int xAt, float[] y, int yAt, int n) {
    addScaled(1, x, xAt, y, yAt, n);
  }

  /** Some columns of a product's right-hand matrix B, laid out for the kernel. */
  interface Panel {
    /** Takes B[k][j] from {@code b[at + k * depthStride + j * widthStride]}. */
    void pack(float[] b, int at, int depth, int width, int depthStride, int widthStride);

    /** C += A · B, adding the terms of each element in order with a fused multiply-add. */
    void addProduct(float[] a, int aAt, int aStride, int rows, float[] c, int cAt, int cStride);
  }
}
