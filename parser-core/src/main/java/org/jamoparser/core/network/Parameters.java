package org.jamoparser.core.network;

import org.jamoparser.core.ops.Lstm;
import org.jamoparser.core.ops.Matrix;

/** Gives the network its weights by name: stored ones to parse with, or a trainer's. */
public interface Parameters {
  /** What a matrix is for, which decides how it starts. */
  enum Kind {
    MATRIX,
    BIAS,
    /** A row for each letter or character. */
    ALPHABET,
    /** A row for each of many things, most of them rare. */
    TABLE,
    GATES,
    GATE_BIAS
  }

  Matrix get(String name, int rows, int columns, Kind kind);

  default Dense dense(String name, int inputs, int outputs) {
    return new Dense(
        get(name + ".weights", inputs, outputs, Kind.MATRIX),
        get(name + ".bias", 1, outputs, Kind.BIAS));
  }

  default Lstm lstm(String name, int inputs, int hidden) {
    return new Lstm(
        get(name + ".input", inputs, 8 * hidden, Kind.GATES),
        get(name + ".bias", 1, 8 * hidden, Kind.GATE_BIAS),
        get(name + ".forward", hidden, 4 * hidden, Kind.GATES),
        get(name + ".backward", hidden, 4 * hidden, Kind.GATES));
  }
}
