package org.jamoparser.core.network;

import org.jamoparser.core.net.Activation;
import org.jamoparser.core.net.Matrix;
import org.jamoparser.core.net.Ops;

/** One fully connected layer: [in × out] weights and a [1 × out] bias. */
public record Dense(Matrix weights, Matrix bias) {
  public Matrix apply(Ops ops, Matrix x) {
    return ops.affine(x, weights, bias);
  }

  public Matrix apply(Ops ops, Matrix x, Activation function) {
    return ops.activate(apply(ops, x), function);
  }
}
