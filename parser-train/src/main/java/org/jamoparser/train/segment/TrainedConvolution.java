package org.jamoparser.train.segment;

import java.util.Arrays;
import java.util.Random;
import org.jamoparser.internal.cpu.Kernels;
import org.jamoparser.internal.text.Convolution;

/** A convolution with its gradients and Adam's moments. */
final class TrainedConvolution {
  private static final float BETA1 = 0.9f;
  private static final float BETA2 = 0.99f;
  private static final float EPSILON = 1e-6f;

  final Convolution layer;
  private final Kernels kernels;
  private final Convolution.Packed packed;

  /** The same weights, transposed and in reverse order: it takes gradients back. */
  private final Convolution mirror;

  private final Convolution.Packed packedMirror;
  private final Kernels.Panel errors;
  private final float[] gradient;
  private final float[] mean;
  private final float[] square;
  private float[] buffer = {};

  TrainedConvolution(int window, int inputs, int outputs, Kernels kernels, Random random) {
    this.kernels = kernels;
    layer = Convolution.ofZeros(window, inputs, outputs);
    mirror = Convolution.ofZeros(window, outputs, inputs);
    for (int i = 0; i < window * inputs * outputs; i++) {
      layer.weights()[i] = (float) (random.nextGaussian() / Math.sqrt(window * inputs));
    }
    packed = new Convolution.Packed(layer, kernels);
    packedMirror = new Convolution.Packed(mirror, kernels);
    errors = kernels.newPanel();
    gradient = new float[layer.weights().length];
    mean = new float[gradient.length];
    square = new float[gradient.length];
  }

  void forward(float[] x, int rows, float[] y) {
    packed.apply(x, rows, y);
  }

  /** From dy [rows][outputs], finds the weights' gradient and dx [rows + window - 1][inputs]. */
  void backward(float[] x, int rows, float[] dy, float[] dx) {
    int inputs = layer.inputs();
    int outputs = layer.outputs();
    int margin = layer.window() - 1;
    int size = (rows + 2 * margin) * Math.max(inputs, outputs);
    buffer = buffer.length < size ? new float[2 * size] : buffer;
    findGradient(x, rows, dy);
    Arrays.fill(buffer, 0, (rows + 2 * margin) * outputs, 0);
    System.arraycopy(dy, 0, buffer, margin * outputs, rows * outputs);
    for (int tap = 0; tap <= margin; tap++) {
      for (int i = 0; i < inputs; i++) {
        for (int o = 0; o < outputs; o++) {
          mirror.weights()[((margin - tap) * outputs + o) * inputs + i] =
              layer.weights()[(tap * inputs + i) * outputs + o];
        }
      }
    }
    packedMirror.pack();
    packedMirror.apply(buffer, rows + margin, dx);
  }

  /** The gradient that {@link #backward} found, laid out as the weights are. */
  float[] gradient() {
    return gradient;
  }

  private void findGradient(float[] x, int rows, float[] dy) {
    int inputs = layer.inputs();
    int outputs = layer.outputs();
    int length = rows + layer.window() - 1;
    for (int row = 0; row < length; row++) {
      for (int i = 0; i < inputs; i++) {
        buffer[i * length + row] = x[row * inputs + i];
      }
    }
    Arrays.fill(gradient, 0);
    for (int first = 0; first < outputs; first += kernels.panelWidth()) {
      errors.pack(dy, first, rows, Math.min(kernels.panelWidth(), outputs - first), outputs, 1);
      for (int tap = 0; tap < layer.window(); tap++) {
        errors.addProduct(
            buffer, tap, length, inputs, gradient, tap * inputs * outputs + first, outputs);
      }
    }
    for (int row = 0; row < rows; row++) {
      kernels.add(dy, row * outputs, gradient, gradient.length - outputs, outputs);
    }
  }

  void step(float rate) {
    float[] weights = layer.weights();
    for (int i = 0; i < weights.length; i++) {
      mean[i] = BETA1 * mean[i] + (1 - BETA1) * gradient[i];
      square[i] = BETA2 * square[i] + (1 - BETA2) * gradient[i] * gradient[i];
      weights[i] -= rate * mean[i] / ((float) Math.sqrt(square[i]) + EPSILON);
    }
    packed.pack();
  }
}
