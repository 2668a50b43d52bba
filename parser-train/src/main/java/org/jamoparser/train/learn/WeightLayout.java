package org.jamoparser.train.learn;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jamoparser.core.model.Tensor;
import org.jamoparser.core.network.Parameters;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.train.data.Randomness;

/** Where each named matrix of a network lies in one flat array of all its weights. */
public final class WeightLayout {
  private final Map<String, Slot> slots = new LinkedHashMap<>();
  private int size;

  /** One matrix's place. */
  public record Slot(int offset, int rows, int columns, Parameters.Kind kind) implements Matrix {}

  /** Runs a network's constructor to learn which weights it asks for. */
  public WeightLayout(Consumer<Parameters> network) {
    network.accept(
        (name, rows, columns, kind) -> {
          Slot slot = new Slot(size, rows, columns, kind);
          slots.put(name, slot);
          size = Math.addExact(size, Math.multiplyExact(rows, columns));
          return slot;
        });
  }

  public int size() {
    return size;
  }

  public Map<String, Slot> slots() {
    return slots;
  }

  /** Random weights, overlaid with the top left corner of each given tensor of the same name. */
  public float[] initial(long seed, Map<String, Tensor> given) {
    float[] values = new float[size];
    slots.forEach(
        (name, slot) -> {
          randomise(slot, values, Randomness.WEIGHTS.at(seed, name.hashCode()));
          Tensor tensor = given.get(name);
          if (tensor != null && slot.kind() == Parameters.Kind.ALPHABET) {
            // A new letter or character starts as the unknown one, which is how the parent saw it.
            for (int row = tensor.rows(); row < slot.rows(); row++) {
              System.arraycopy(
                  tensor.values(), 0, values, slot.offset() + row * slot.columns(), slot.columns());
            }
          }
          for (int row = 0; tensor != null && row < tensor.rows(); row++) {
            System.arraycopy(
                tensor.values(),
                row * tensor.columns(),
                values,
                slot.offset() + row * slot.columns(),
                tensor.columns());
            // A new label starts as the average one, which never outscores the parent's choice.
            int end = slot.offset() + row * slot.columns() + tensor.columns();
            double sum = 0;
            for (int i = end - tensor.columns(); i < end; i++) {
              sum += values[i];
            }
            Arrays.fill(
                values,
                end,
                end + slot.columns() - tensor.columns(),
                (float) (sum / tensor.columns()));
          }
        });
    return values;
  }

  private static void randomise(Slot slot, float[] values, SplittableRandom random) {
    // Glorot and Bengio's bound for matrices, each gate counted as a matrix of its own.
    double bound =
        switch (slot.kind()) {
          case MATRIX -> Math.sqrt(6.0 / (slot.rows() + slot.columns()));
          case GATES -> Math.sqrt(6.0 / (slot.rows() + slot.columns() / 4.0));
          case ALPHABET -> 0.7;
          case TABLE -> 0.1;
          case BIAS, GATE_BIAS -> 0;
        };
    for (int i = 0; i < slot.size(); i++) {
      // Forget gates start open.
      boolean forget =
          slot.kind() == Parameters.Kind.GATE_BIAS && i / (slot.columns() / 8) % 4 == 1;
      values[slot.offset() + i] = forget ? 1 : (float) (bound * (2 * random.nextDouble() - 1));
    }
  }

  /** Cuts a flat array into the matrices whose names pass a test. */
  public Map<String, Tensor> tensors(float[] values, Predicate<String> wanted) {
    Map<String, Tensor> tensors = new LinkedHashMap<>();
    slots.forEach(
        (name, slot) -> {
          if (wanted.test(name)) {
            float[] own = Arrays.copyOfRange(values, slot.offset(), slot.offset() + slot.size());
            tensors.put(name, new Tensor(slot.rows(), slot.columns(), own));
          }
        });
    return tensors;
  }
}
