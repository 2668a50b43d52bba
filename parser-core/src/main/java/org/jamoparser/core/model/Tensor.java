package org.jamoparser.core.model;

import org.jamoparser.core.ops.Matrix;

/**
 * A named matrix of a model.
 *
 * @param values row-major
 */
public record Tensor(int rows, int columns, float[] values) implements Matrix {}
