package org.jamoparser.dl4j.backend;

import static org.deeplearning4j.nn.params.LSTMParamInitializer.BIAS_KEY;
import static org.deeplearning4j.nn.params.LSTMParamInitializer.INPUT_WEIGHT_KEY;
import static org.deeplearning4j.nn.params.LSTMParamInitializer.RECURRENT_WEIGHT_KEY;
import static org.jamoparser.dl4j.backend.NdMatrix.nd;
import static org.jamoparser.dl4j.backend.NdOps.columns;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.deeplearning4j.nn.api.Layer;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.layers.LSTM;
import org.jamoparser.core.ops.Lstm;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.ops.Sequences;
import org.nd4j.linalg.activations.Activation;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/**
 * One direction of a BiLSTM, run by DL4J's LSTM layer within one operation. Padding comes last in
 * both directions and has no gradient, so no mask is needed; DL4J's backward pass would ignore one.
 */
final class LstmDirection {
  /** DL4J's gates are candidate, forget, output, input: where each of those lies among ours. */
  private static final int[] GATES = {2, 1, 3, 0};

  private final boolean reversed;
  private final int hidden;
  private final INDArray inputs;
  private final int[] rows;
  private final List<Padding> rectangles;
  private final Layer layer;

  /** Takes the arguments of {@link org.jamoparser.core.ops.Ops#lstm}. */
  LstmDirection(boolean reversed, INDArray inputs, int[] rows, Lstm weights, Sequences sequences) {
    this.reversed = reversed;
    this.hidden = weights.hidden();
    this.inputs = inputs;
    this.rows = rows;
    rectangles = Padding.of(sequences);
    LSTM settings =
        new LSTM.Builder().nIn(inputs.size(1)).nOut(hidden).activation(Activation.TANH).build();
    NeuralNetConfiguration conf = new NeuralNetConfiguration();
    conf.setLayer(settings);
    INDArray parameters = Nd4j.create(DataType.FLOAT, 1, settings.initializer().numParams(conf));
    layer = settings.instantiate(conf, List.of(), 0, parameters, false, DataType.FLOAT);
    forEachGate(weights, layer.paramTable(), (ours, theirs) -> theirs.assign(ours));
  }

  /** Writes this direction's half of the [positions × 2H] output. */
  void forward(INDArray output) {
    INDArray[] states = new INDArray[rectangles.size()];
    for (int i = 0; i < states.length; i++) {
      states[i] =
          toRows(layer.activate(inputsOf(rectangles.get(i)), false, OffHeapMemory.FOR_LAYERS));
    }
    half(output).assign(unpad(states));
  }

  /** Adds the gradients for this direction's half of {@code dOutput}. */
  void backward(INDArray dOutput, INDArray dInputs, Lstm dWeights) {
    layer.setBackpropGradientsViewArray(Nd4j.create(DataType.FLOAT, 1, layer.numParams()));
    INDArray dStates = half(dOutput).dup('c');
    INDArray[] dSteps = new INDArray[rectangles.size()];
    for (int i = 0; i < dSteps.length; i++) {
      Padding rectangle = rectangles.get(i);
      // DL4J's layer keeps no activations, and runs forward again from its input.
      layer.setInput(inputsOf(rectangle), OffHeapMemory.FOR_LAYERS);
      INDArray error = toSeries(NdOps.pickRows(dStates, rectangle.rows(reversed)), rectangle);
      var gradients = layer.backpropGradient(error, OffHeapMemory.FOR_LAYERS);
      forEachGate(dWeights, gradients.getFirst().gradientForVariable(), INDArray::addi);
      dSteps[i] = toRows(gradients.getSecond());
    }
    NdOps.addToRows(unpad(dSteps), rows, dInputs);
  }

  private INDArray half(INDArray both) {
    return columns(both, reversed ? hidden : 0, hidden);
  }

  private INDArray inputsOf(Padding rectangle) {
    // Padding may hold any finite values, so it takes the first row's.
    int[] sources =
        Arrays.stream(rectangle.rows(reversed)).map(at -> at == Rows.NONE ? 0 : rows[at]).toArray();
    return toSeries(NdOps.pickRows(inputs, sources), rectangle);
  }

  private INDArray unpad(INDArray[] slots) {
    return NdOps.pickRows(Nd4j.concat(0, slots), Padding.slots(rectangles, reversed));
  }

  /** From [slots × width] to DL4J's column-major [sequences × width × steps]. */
  private static INDArray toSeries(INDArray slots, Padding rectangle) {
    return slots
        .reshape('c', rectangle.count(), rectangle.length(), slots.size(1))
        .permute(0, 2, 1)
        .dup('f');
  }

  private static INDArray toRows(INDArray series) {
    return series
        .permute(0, 2, 1)
        .dup('c')
        .reshape('c', series.size(0) * series.size(2), series.size(1));
  }

  /** Pairs each gate's columns in our matrices with the same gate's in DL4J's. */
  private void forEachGate(
      Lstm ours, Map<String, INDArray> theirs, BiConsumer<INDArray, INDArray> action) {
    theirs.forEach(
        (key, array) -> {
          int first = reversed ? 4 * hidden : 0;
          INDArray our =
              switch (key) {
                case INPUT_WEIGHT_KEY -> columns(nd(ours.input()), first, 4 * hidden);
                case BIAS_KEY -> columns(nd(ours.bias()), first, 4 * hidden);
                case RECURRENT_WEIGHT_KEY -> nd(reversed ? ours.backward() : ours.forward());
                default -> throw new IllegalStateException("DL4J's LSTM has a parameter " + key);
              };
          INDArray their = array.rank() == 1 ? array.reshape(1, array.length()) : array;
          for (int gate = 0; gate < GATES.length; gate++) {
            action.accept(
                columns(our, GATES[gate] * hidden, hidden), columns(their, gate * hidden, hidden));
          }
        });
  }
}
