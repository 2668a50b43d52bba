package org.jamoparser.benchmarks;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.jamoparser.core.ops.Lstm;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.CpuOps;
import org.jamoparser.internal.cpu.Kernels;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The JMH benchmarks. Each counts its multiply-adds, so that all compare with the peak. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up methods.
public class KernelBenchmarks {
  @State(Scope.Thread)
  @AuxCounters
  public static class Work {
    public long multiplyAdds;
  }

  @State(Scope.Thread)
  public static class Product {
    /** Rows × inputs × outputs: a layer's input product, a step, a sentence, the paper's layer. */
    @Param({"1000x256x1024", "64x128x512", "15x256x1024", "1x128x512", "500x400x1600"})
    public String shape;

    private CpuOps ops;
    private Matrix inputs;
    private Matrix weights;
    private Matrix bias;

    @Setup
    public void fill() {
      int[] sizes = sizes(shape);
      ops = new CpuOps(Kernels.fastest());
      inputs = random(sizes[0], sizes[1]);
      weights = random(sizes[1], sizes[2]);
      bias = random(1, sizes[2]);
    }
  }

  @State(Scope.Thread)
  public static class Recurrence {
    /** Sentences × words × units a direction. */
    @Param({"64x15x128", "1x15x128"})
    public String shape;

    private CpuOps ops;
    private Matrix gates;
    private int[] rows;
    private Lstm layer;
    private Sequences sentences;

    @Setup
    public void fill() {
      int[] sizes = sizes(shape);
      int units = sizes[2];
      ops = new CpuOps(Kernels.fastest());
      sentences = new Sequences(IntStream.generate(() -> sizes[1]).limit(sizes[0]).toArray());
      rows = IntStream.range(0, sentences.rows()).toArray();
      gates = random(rows.length, 8 * units);
      Matrix unused = random(1, 8 * units);
      layer = new Lstm(unused, unused, random(units, 4 * units), random(units, 4 * units));
    }
  }

  @Benchmark
  public Matrix product(Product p, Work work) {
    p.ops.release();
    work.multiplyAdds += (long) p.inputs.rows() * p.weights.size();
    return p.ops.affine(p.inputs, p.weights, p.bias);
  }

  /** Both directions' recurrent products and cells. A first step needs no product. */
  @Benchmark
  public Matrix lstm(Recurrence r, Work work) {
    r.ops.release();
    work.multiplyAdds += 2L * (r.rows.length - r.sentences.count()) * r.layer.forward().size();
    return r.ops.lstm(r.gates, r.rows, r.layer, r.sentences);
  }

  private static int[] sizes(String shape) {
    return Arrays.stream(shape.split("x", -1)).mapToInt(Integer::parseInt).toArray();
  }

  private static Matrix random(int rows, int columns) {
    Random random = new Random(1);
    float[] values = new float[rows * columns];
    for (int i = 0; i < values.length; i++) {
      values[i] = (random.nextFloat() - 0.5f) / 4;
    }
    return new CpuMatrix(values, 0, rows, columns);
  }
}
