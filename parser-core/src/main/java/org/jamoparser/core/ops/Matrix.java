package org.jamoparser.core.ops;

/** A handle to a dense row-major float matrix. Only the back end that made it can use it. */
public interface Matrix {
  int rows();

  int columns();

  default int size() {
    return rows() * columns();
  }
}
