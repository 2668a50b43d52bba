package org.jamoparser.internal.text;

import java.nio.ByteBuffer;
import org.jamoparser.internal.cpu.Kernels;

/**
 * An affine map from each window of rows to one row. Neighbouring rows lie together, so a window
 * needs no copy: it is a long row that overlaps the next.
 *
 * @param weights [window × inputs + 1][outputs]; the last row is the bias
 */
public record Convolution(int window, int inputs, int outputs, float[] weights) {
  public static Convolution ofZeros(int window, int inputs, int outputs) {
    return new Convolution(window, inputs, outputs, new float[(window * inputs + 1) * outputs]);
  }

  static Convolution read(ByteBuffer in, int inputs) {
    int window = in.get();
    int outputs = in.get();
    if (window < 1 || outputs < 1) {
      throw new IllegalArgumentException("a layer is empty");
    }
    Convolution layer = ofZeros(window, inputs, outputs);
    for (int i = 0; i < layer.weights.length; i++) {
      layer.weights[i] = in.getFloat();
      if (!Float.isFinite(layer.weights[i])) {
        throw new IllegalArgumentException("a weight is not a number");
      }
    }
    return layer;
  }

  int bytes() {
    return 2 + Float.BYTES * weights.length;
  }

  void write(ByteBuffer out) {
    out.put((byte) window).put((byte) outputs);
    for (float weight : weights) {
      out.putFloat(weight);
    }
  }

  /** A convolution laid out for some kernels. Threads may share it while it is not packed anew. */
  public static final class Packed {
    private final Convolution layer;
    private final Kernels.Panel[] panels;
    private final int width;

    public Packed(Convolution layer, Kernels kernels) {
      this.layer = layer;
      width = kernels.panelWidth();
      panels = new Kernels.Panel[(layer.outputs + width - 1) / width];
      for (int panel = 0; panel < panels.length; panel++) {
        panels[panel] = kernels.newPanel();
      }
      pack();
    }

    /** Takes up the layer's present weights. */
    public void pack() {
      for (int panel = 0; panel < panels.length; panel++) {
        int columns = Math.min(width, layer.outputs - panel * width);
        panels[panel].pack(
            layer.weights, panel * width, layer.window * layer.inputs, columns, layer.outputs, 1);
      }
    }

    /** Maps x [rows + window - 1][inputs] to y [rows][outputs]. */
    public void apply(float[] x, int rows, float[] y) {
      int outputs = layer.outputs;
      for (int row = 0; row < rows; row++) {
        System.arraycopy(layer.weights, layer.weights.length - outputs, y, row * outputs, outputs);
      }
      for (int panel = 0; panel < panels.length; panel++) {
        panels[panel].addProduct(x, 0, layer.inputs, rows, y, panel * width, outputs);
      }
    }
  }
}
