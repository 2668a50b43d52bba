package org.jamoparser.train.doctor;

import java.util.Locale;
import org.jamoparser.core.JamoException;

/** Compares one result of a check with another, and names the first value that is wrong. */
record Comparison(Check check, int seed, Trial.Result actual) {
  /** Results smaller than this are rounding noise from sums that cancel. */
  private static final float SMALLEST_SCALE = 0.01f;

  float closeTo(Trial.Result expected) {
    if (actual.columns() != expected.columns()
        || actual.values().length != expected.values().length) {
      throw fault("has the shape " + actual.shape() + ", expected " + expected.shape());
    }
    float scale = SMALLEST_SCALE;
    for (float value : expected.values()) {
      scale = Math.max(scale, Math.abs(value));
    }
    float worst = 0;
    for (int i = 0; i < expected.values().length; i++) {
      float error = Math.abs(actual.values()[i] - expected.values()[i]) / scale;
      if (Float.isNaN(error) || error > Doctor.TOLERANCE) {
        throw fault(valueAt(i) + ", expected " + expected.values()[i]);
      }
      worst = Math.max(worst, error);
    }
    return worst;
  }

  void sameAs(Trial.Result again) {
    for (int i = 0; i < again.values().length; i++) {
      if (actual.values()[i] != again.values()[i]) {
        throw fault(valueAt(i) + ", but " + again.values()[i] + " on a second run");
      }
    }
  }

  private String valueAt(int index) {
    return String.format(
        Locale.ROOT,
        "%s at index %d (row %d, column %d) is %s",
        actual.shape(),
        index,
        index / actual.columns(),
        index % actual.columns(),
        actual.values()[index]);
  }

  private JamoException fault(String detail) {
    return new JamoException(
        check.operation() + " is wrong with seed " + seed + ": " + actual.name() + " " + detail);
  }
}
