package org.jamoparser.core.network;

import org.jamoparser.core.ops.Activation;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Ops;

/** One fully connected layer: [in × out] weights and a [1 × out] bias. */
public record Dense(Matrix weights, Matrix bias) {
  public Matrix apply(Ops ops, Matrix x) {
    return ops.affine(x, weights, bias);
  }

  public Matrix apply(Ops ops, Matrix x, Activation function) {
    return ops.activate(apply(ops, x), function);
  }
}
