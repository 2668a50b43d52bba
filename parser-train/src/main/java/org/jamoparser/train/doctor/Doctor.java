package org.jamoparser.train.doctor;

import java.util.List;
import java.util.function.Consumer;
import org.jamoparser.core.JamoException;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.cpu.CpuBackend;

/**
 * Runs each operation, forward and backward, on a back end and on {@link CpuBackend#plain}, and
 * compares the results element by element. Each runs twice, and must give the same bits again.
 */
public final class Doctor {
  /** The error allowed, as a share of the largest value of a result. */
  public static final float TOLERANCE = 1e-4f;

  /** For each seed, the largest size of a matrix's side. */
  private final int[] limits;

  private Doctor(int... limits) {
    this.limits = limits;
  }

  /** A second or two: what training begins with. */
  public static Doctor quick() {
    return new Doctor(1, 33);
  }

  public static Doctor full() {
    return new Doctor(1, 5, 17, 33, 65, 263);
  }

  /**
   * An operation that passed.
   *
   * @param values how many were compared
   * @param error the largest, on the scale of {@link #TOLERANCE}
   */
  public record Finding(String operation, long values, float error) {}

  /**
   * Checks a back end, which keeps the check's small allocations until it is closed.
   *
   * @throws JamoException at the first wrong value, with its operation, seed and index
   */
  public void check(Backend backend) {
    check(backend, finding -> {});
  }

  /** {@link #check(Backend)}, reporting each operation as it passes. */
  public void check(Backend backend, Consumer<Finding> report) {
    for (Check check : Check.values()) {
      long values = 0;
      float error = 0;
      for (int seed = 0; seed < limits.length; seed++) {
        List<Trial.Result> expected;
        try (Backend reference = CpuBackend.plain()) {
          expected = run(check, seed, reference);
        }
        List<Trial.Result> actual = run(check, seed, backend);
        List<Trial.Result> again = run(check, seed, backend);
        for (int i = 0; i < expected.size(); i++) {
          Comparison comparison = new Comparison(check, seed, actual.get(i));
          error = Math.max(error, comparison.closeTo(expected.get(i)));
          comparison.sameAs(again.get(i));
          values += expected.get(i).values().length;
        }
      }
      report.accept(new Finding(check.operation(), values, error));
    }
  }

  private List<Trial.Result> run(Check check, int seed, Backend backend) {
    Trial trial = new Trial(backend, seed, limits[seed]);
    try {
      check.run(trial);
      trial.release();
    } catch (RuntimeException e) {
      String cause = e.toString().lines().findFirst().orElse("");
      throw new JamoException(check.operation() + " failed with seed " + seed + ": " + cause, e);
    }
    return trial.results();
  }
}
