package org.jamoparser.internal.cpu;

import static org.jamoparser.internal.cpu.Approximations.EXP_FLOOR;
import static org.jamoparser.internal.cpu.Approximations.LIMIT;
import static org.jamoparser.internal.cpu.Approximations.LN_2;
import static org.jamoparser.internal.cpu.Approximations.LOG2_E;
import static org.jamoparser.internal.cpu.Approximations.MANTISSA_BITS;
import static org.jamoparser.internal.cpu.Approximations.P1;
import static org.jamoparser.internal.cpu.Approximations.P2;
import static org.jamoparser.internal.cpu.Approximations.P3;
import static org.jamoparser.internal.cpu.Approximations.P4;
import static org.jamoparser.internal.cpu.Approximations.Q1;
import static org.jamoparser.internal.cpu.Approximations.Q2;
import static org.jamoparser.internal.cpu.Approximations.Q3;
import static org.jamoparser.internal.cpu.Approximations.Q4;
import static org.jamoparser.internal.cpu.Approximations.ROUNDER;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.jamoparser.core.ops.Activation;

/**
 * The kernels on the Vector API. What is left over after whole vectors goes to the plain loops,
 * since masks are slow on most JVMs. No vector crosses a method call, where it could be boxed.
 */
final class VectorKernels implements Kernels {
  static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
  static final int LANES = SPECIES.length();

  private static final PlainKernels REST = PlainKernels.INSTANCE;

  @Override
  public int lanes() {
    return LANES;
  }

  @Override
  public int panelWidth() {
    return VectorPanel.WIDTH;
  }

  @Override
  public Panel newPanel() {
    return new VectorPanel();
  }

  @Override
  public void squash(float[] x, int xAt, int n, float scale) {
    int whole = n & -LANES;
    FloatVector one = FloatVector.broadcast(SPECIES, 1f);
    FloatVector top = FloatVector.broadcast(SPECIES, LIMIT);
    FloatVector bottom = FloatVector.broadcast(SPECIES, -LIMIT);
    FloatVector p1 = FloatVector.broadcast(SPECIES, P1);
    FloatVector p2 = FloatVector.broadcast(SPECIES, P2);
    FloatVector p3 = FloatVector.broadcast(SPECIES, P3);
    FloatVector p4 = FloatVector.broadcast(SPECIES, P4);
    FloatVector q1 = FloatVector.broadcast(SPECIES, Q1);
    FloatVector q2 = FloatVector.broadcast(SPECIES, Q2);
    FloatVector q3 = FloatVector.broadcast(SPECIES, Q3);
    FloatVector q4 = FloatVector.broadcast(SPECIES, Q4);
    for (int i = 0; i < whole; i += LANES) {
      FloatVector t = FloatVector.fromArray(SPECIES, x, xAt + i).mul(scale);
      // Cheaper than min and max, which must order signed zeros.
      t = t.blend(top, top.lt(t)).blend(bottom, t.lt(bottom));
      FloatVector s = t.mul(t);
      FloatVector p = s.fma(p4, p3).fma(s, p2).fma(s, p1).fma(s, one);
      FloatVector q = s.fma(q4, q3).fma(s, q2).fma(s, q1).fma(s, one);
      t.mul(p).div(q).mul(scale).add(1 - scale).intoArray(x, xAt + i);
    }
    if (whole < n) {
      REST.squash(x, xAt + whole, n - whole, scale);
    }
  }

  @Override
  public void squashBackward(float[] y, int yAt, float[] d, int dAt, int n, float scale) {
    int whole = n & -LANES;
    FloatVector steepest = FloatVector.broadcast(SPECIES, scale * scale);
    for (int i = 0; i < whole; i += LANES) {
      FloatVector centred = FloatVector.fromArray(SPECIES, y, yAt + i).sub(1 - scale);
      FloatVector slope = steepest.sub(centred.mul(centred));
      FloatVector.fromArray(SPECIES, d, dAt + i).mul(slope).intoArray(d, dAt + i);
    }
    REST.squashBackward(y, yAt + whole, d, dAt + whole, n - whole, scale);
  }

  @Override
  public void leak(float[] sign, int signAt, float[] x, int xAt, int n) {
    int whole = n & -LANES;
    for (int i = 0; i < whole; i += LANES) {
      FloatVector value = FloatVector.fromArray(SPECIES, x, xAt + i);
      value
          .blend(value.mul(Activation.LEAK), FloatVector.fromArray(SPECIES, sign, signAt + i).lt(0))
          .intoArray(x, xAt + i);
    }
    REST.leak(sign, signAt + whole, x, xAt + whole, n - whole);
  }

  @Override
  public void exp(float[] x, int xAt, int n, float top) {
    int whole = n & -LANES;
    FloatVector one = FloatVector.broadcast(SPECIES, 1f);
    FloatVector minusLn2 = FloatVector.broadcast(SPECIES, -LN_2);
    FloatVector c2 = FloatVector.broadcast(SPECIES, 0.5f);
    FloatVector c3 = FloatVector.broadcast(SPECIES, 1 / 6f);
    FloatVector c4 = FloatVector.broadcast(SPECIES, 1 / 24f);
    FloatVector c5 = FloatVector.broadcast(SPECIES, 1 / 120f);
    FloatVector c6 = FloatVector.broadcast(SPECIES, 1 / 720f);
    for (int i = 0; i < whole; i += LANES) {
      FloatVector t = FloatVector.fromArray(SPECIES, x, xAt + i).sub(top).max(EXP_FLOOR);
      FloatVector rounded = t.mul(LOG2_E).add(ROUNDER);
      FloatVector r = rounded.sub(ROUNDER).fma(minusLn2, t);
      FloatVector series = r.fma(c6, c5).fma(r, c4).fma(r, c3).fma(r, c2).fma(r, one).fma(r, one);
      FloatVector power =
          rounded
              .reinterpretAsInts()
              .add(127)
              .lanewise(VectorOperators.LSHL, MANTISSA_BITS)
              .reinterpretAsFloats();
      series.mul(power).intoArray(x, xAt + i);
    }
    REST.exp(x, xAt + whole, n - whole, top);
  }

  @Override
  public void addScaled(float factor, float[] x, int xAt, float[] y, int yAt, int n) {
    int whole = n & -LANES;
    for (int i = 0; i < whole; i += LANES) {
      FloatVector.fromArray(SPECIES, x, xAt + i)
          .mul(factor)
          .add(FloatVector.fromArray(SPECIES, y, yAt + i))
          .intoArray(y, yAt + i);
    }
    REST.addScaled(factor, x, xAt + whole, y, yAt + whole, n - whole);
  }

  @Override
  public void multiply(float[] a, int aAt, float[] b, int bAt, float[] y, int yAt, int n) {
    int whole = n & -LANES;
    for (int i = 0; i < whole; i += LANES) {
      FloatVector.fromArray(SPECIES, a, aAt + i)
          .mul(FloatVector.fromArray(SPECIES, b, bAt + i))
          .intoArray(y, yAt + i);
    }
    REST.multiply(a, aAt + whole, b, bAt + whole, y, yAt + whole, n - whole);
  }

  @Override
  public void addProduct(float[] a, int aAt, float[] b, int bAt, float[] y, int yAt, int n) {
    int whole = n & -LANES;
    for (int i = 0; i < whole; i += LANES) {
      FloatVector.fromArray(SPECIES, a, aAt + i)
          .mul(FloatVector.fromArray(SPECIES, b, bAt + i))
          .add(FloatVector.fromArray(SPECIES, y, yAt + i))
          .intoArray(y, yAt + i);
    }
    REST.addProduct(a, aAt + whole, b, bAt + whole, y, yAt + whole, n - whole);
  }
}
