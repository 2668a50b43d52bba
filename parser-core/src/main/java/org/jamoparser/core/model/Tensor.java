package org.jamoparser.core.model;

/**
 * A named matrix of a model.
 *
 * @param values row-major
 */
public record Tensor(int rows, int columns, float[] values) {}
