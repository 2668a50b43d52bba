package org.jamoparser.benchmarks;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.jamoparser.benchmarks.KernelBenchmarks.Work;
import org.openjdk.jmh.annotations.Benchmark;

/** Independent chains of fused multiply-adds in registers: all that a core can do. */
public class PeakBenchmark {
  private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
  private static final int STEPS = 4096;
  private static final int CHAINS = 12;

  @Benchmark
  public float peak(Work work) {
    // Unknown to the compiler, which therefore folds nothing.
    FloatVector x = FloatVector.broadcast(SPECIES, 1f / (2 + work.multiplyAdds % 2));
    FloatVector a = x.add(1);
    FloatVector b = x.add(2);
    FloatVector c = x.add(3);
    FloatVector d = x.add(4);
    FloatVector e = x.add(5);
    FloatVector f = x.add(6);
    FloatVector g = x.add(7);
    FloatVector h = x.add(8);
    FloatVector i = x.add(9);
    FloatVector j = x.add(10);
    FloatVector k = x.add(11);
    FloatVector l = x.add(12);
    for (int step = 0; step < STEPS; step++) {
      a = x.fma(x, a);
      b = x.fma(x, b);
      c = x.fma(x, c);
      d = x.fma(x, d);
      e = x.fma(x, e);
      f = x.fma(x, f);
      g = x.fma(x, g);
      h = x.fma(x, h);
      i = x.fma(x, i);
      j = x.fma(x, j);
      k = x.fma(x, k);
      l = x.fma(x, l);
    }
    work.multiplyAdds += (long) STEPS * CHAINS * SPECIES.length();
    FloatVector sum = a.add(b).add(c).add(d).add(e).add(f).add(g).add(h).add(i).add(j).add(k);
    return sum.add(l).reduceLanes(VectorOperators.ADD);
  }
}
