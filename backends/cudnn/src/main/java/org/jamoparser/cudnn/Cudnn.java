package org.jamoparser.cudnn;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.bytedeco.cuda.global.cudnn.CUDNN_DATA_FLOAT;
import static org.bytedeco.cuda.global.cudnn.CUDNN_FWD_MODE_TRAINING;
import static org.jamoparser.cudnn.DeviceMatrix.at;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bytedeco.cuda.cudnn.cudnnContext;
import org.bytedeco.cuda.cudnn.cudnnDropoutStruct;
import org.bytedeco.cuda.cudnn.cudnnRNNDataStruct;
import org.bytedeco.cuda.cudnn.cudnnRNNStruct;
import org.bytedeco.cuda.cudnn.cudnnTensorStruct;
import org.bytedeco.cuda.global.cudnn;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.SizeTPointer;
import org.jamoparser.core.ops.Matrix;

/** cuDNN's calls for one bidirectional LSTM layer over a packed batch, from zero states. */
final class Cudnn {
  private static final int GATES = 4;

  private final Driver driver;
  private final DeviceMemory memory;
  private final cudnnContext handle = new cudnnContext();
  private final cudnnDropoutStruct noDropout = new cudnnDropoutStruct();
  // cuDNN is done with a descriptor when a call returns, so each batch sets these anew.
  private final cudnnRNNDataStruct inputs = new cudnnRNNDataStruct();
  private final cudnnRNNDataStruct outputs = new cudnnRNNDataStruct();
  private final cudnnTensorStruct states = new cudnnTensorStruct();
  private final SizeTPointer sizes = new SizeTPointer(2);
  private final Map<List<Integer>, Shape> shapes = new HashMap<>();

  /**
   * What the layers of one size share.
   *
   * @param weightBytes the size of cuDNN's weight space
   * @param offsets on the card: where each gate's weights lie in that space, as the kernel {@link
   *     Kernel#MOVE_LSTM_WEIGHTS} takes them
   */
  record Shape(cudnnRNNStruct rnn, int inputs, int hidden, long weightBytes, long offsets) {}

  /** A forward pass, all of which must stay intact until its backward pass. */
  record Run(
      Shape shape, int[] lengths, Pointer weights, Pointer x, Pointer y, Space work, Space kept) {}

  /** Memory that cuDNN uses as it likes. */
  record Space(long bytes, Pointer start) {}

  Cudnn(Driver driver, DeviceMemory memory) {
    this.driver = driver;
    this.memory = memory;
    check("cudnnCreate", cudnn.cudnnCreate(handle));
    driver.onClose(() -> check("cudnnDestroy", cudnn.cudnnDestroy(handle)));
    check("cudnnCreateDropoutDescriptor", cudnn.cudnnCreateDropoutDescriptor(noDropout));
    driver.onClose(() -> destroyed(cudnn.cudnnDestroyDropoutDescriptor(noDropout)));
    check(
        "cudnnSetDropoutDescriptor",
        cudnn.cudnnSetDropoutDescriptor(noDropout, handle, 0, null, 0, 0));
    for (cudnnRNNDataStruct data : List.of(inputs, outputs)) {
      check("cudnnCreateRNNDataDescriptor", cudnn.cudnnCreateRNNDataDescriptor(data));
      driver.onClose(() -> destroyed(cudnn.cudnnDestroyRNNDataDescriptor(data)));
    }
    create(states);
  }

  static String version() {
    long version = cudnn.cudnnGetVersion();
    return version / 10_000 + "." + version / 100 % 100 + "." + version % 100;
  }

  Shape shape(int inputSize, int hidden) {
    return shapes.computeIfAbsent(List.of(inputSize, hidden), key -> newShape(inputSize, hidden));
  }

  /**
   * Fills y from x, both packed.
   *
   * @param lengths of the sequences, longest first
   * @param weights the address of a weight space
   */
  Run forward(Shape shape, int[] lengths, long weights, Matrix x, Matrix y) {
    describe(shape, lengths);
    check(
        "cudnnGetRNNTempSpaceSizes",
        cudnn.cudnnGetRNNTempSpaceSizes(
            handle, shape.rnn, CUDNN_FWD_MODE_TRAINING, inputs, sizes, sizes.getPointer(1)));
    Run run =
        new Run(
            shape,
            lengths,
            new DevicePointer(weights),
            new DevicePointer(at(x)),
            new DevicePointer(at(y)),
            space(sizes.get(0)),
            space(sizes.get(1)));
    check(
        "cudnnRNNForward",
        cudnn.cudnnRNNForward(
            handle,
            shape.rnn,
            CUDNN_FWD_MODE_TRAINING,
            /* devSeqLengths= */ (IntPointer) null,
            inputs,
            run.x,
            outputs,
            run.y,
            states,
            /* hx= */ null,
            /* hy= */ null,
            states,
            /* cx= */ null,
            /* cy= */ null,
            shape.weightBytes,
            run.weights,
            run.work.bytes,
            run.work.start,
            run.kept.bytes,
            run.kept.start));
    return run;
  }

  /** Fills the packed dX from the packed dY, and adds to the weight space at {@code dWeights}. */
  void backward(Run run, Matrix dY, Matrix dX, long dWeights) {
    Shape shape = run.shape;
    describe(shape, run.lengths);
    check(
        "cudnnRNNBackwardData",
        cudnn.cudnnRNNBackwardData_v8(
            handle,
            shape.rnn,
            /* devSeqLengths= */ (IntPointer) null,
            outputs,
            run.y,
            new DevicePointer(at(dY)),
            inputs,
            new DevicePointer(at(dX)),
            states,
            /* hx= */ null,
            /* dhy= */ null,
            /* dhx= */ null,
            states,
            /* cx= */ null,
            /* dcy= */ null,
            /* dcx= */ null,
            shape.weightBytes,
            run.weights,
            run.work.bytes,
            run.work.start,
            run.kept.bytes,
            run.kept.start));
    check(
        "cudnnRNNBackwardWeights",
        cudnn.cudnnRNNBackwardWeights_v8(
            handle,
            shape.rnn,
            cudnn.CUDNN_WGRAD_MODE_ADD,
            /* devSeqLengths= */ (IntPointer) null,
            inputs,
            run.x,
            states,
            /* hx= */ null,
            outputs,
            run.y,
            shape.weightBytes,
            new DevicePointer(dWeights),
            run.work.bytes,
            run.work.start,
            run.kept.bytes,
            run.kept.start));
  }

  private Shape newShape(int inputSize, int hidden) {
    driver.enter();
    cudnnRNNStruct rnn = new cudnnRNNStruct();
    check("cudnnCreateRNNDescriptor", cudnn.cudnnCreateRNNDescriptor(rnn));
    driver.onClose(() -> destroyed(cudnn.cudnnDestroyRNNDescriptor(rnn)));
    check(
        "cudnnSetRNNDescriptor",
        cudnn.cudnnSetRNNDescriptor_v8(
            rnn,
            cudnn.CUDNN_RNN_ALGO_STANDARD,
            cudnn.CUDNN_LSTM,
            // The mode that PyTorch uses, and so the best tried. The second bias stays zero.
            cudnn.CUDNN_RNN_DOUBLE_BIAS,
            cudnn.CUDNN_BIDIRECTIONAL,
            cudnn.CUDNN_LINEAR_INPUT,
            CUDNN_DATA_FLOAT,
            CUDNN_DATA_FLOAT,
            // The default would allow TF32, which drops 13 bits.
            cudnn.CUDNN_FMA_MATH,
            inputSize,
            hidden,
            /* projSize= */ hidden,
            /* numLayers= */ 1,
            noDropout,
            cudnn.CUDNN_RNN_PADDED_IO_DISABLED));
    check("cudnnGetRNNWeightSpaceSize", cudnn.cudnnGetRNNWeightSpaceSize(handle, rnn, sizes));
    long weightBytes = sizes.get(0);
    int[] offsets = offsets(rnn, weightBytes);
    long onCard = driver.allocateForGood((long) offsets.length * Integer.BYTES);
    memory.write(offsets, onCard);
    return new Shape(rnn, inputSize, hidden, weightBytes, onCard);
  }

  /** [input, bias, recurrent][direction][gate], in floats. cuDNN's order of gates is ours. */
  private int[] offsets(cudnnRNNStruct rnn, long weightBytes) {
    Pointer space = space(weightBytes).start;
    cudnnTensorStruct matrixShape = create(new cudnnTensorStruct());
    cudnnTensorStruct biasShape = create(new cudnnTensorStruct());
    int[] offsets = new int[3 * 2 * GATES];
    for (int direction = 0; direction < 2; direction++) {
      // Ids 0 to 3 are the gates' input weights, and 4 to 7 their recurrent weights.
      for (int id = 0; id < 2 * GATES; id++) {
        Pointer matrix = new Pointer();
        Pointer bias = new Pointer();
        check(
            "cudnnGetRNNWeightParams",
            cudnn.cudnnGetRNNWeightParams(
                handle,
                rnn,
                direction,
                weightBytes,
                space,
                id,
                matrixShape,
                matrix,
                biasShape,
                bias));
        int gate = direction * GATES + id % GATES;
        if (id < GATES) {
          offsets[gate] = floatsBetween(space, matrix);
          offsets[2 * GATES + gate] = floatsBetween(space, bias);
        } else {
          offsets[4 * GATES + gate] = floatsBetween(space, matrix);
        }
      }
    }
    return offsets;
  }

  private static int floatsBetween(Pointer from, Pointer to) {
    return Math.toIntExact((to.address() - from.address()) / Float.BYTES);
  }

  private void describe(Shape shape, int[] lengths) {
    driver.enter();
    describe(inputs, lengths, shape.inputs);
    describe(outputs, lengths, 2 * shape.hidden);
    int[] dimensions = {2, lengths.length, shape.hidden};
    int[] strides = {lengths.length * shape.hidden, shape.hidden, 1};
    check(
        "cudnnSetTensorNdDescriptor",
        cudnn.cudnnSetTensorNdDescriptor(states, CUDNN_DATA_FLOAT, 3, dimensions, strides));
  }

  private static void describe(cudnnRNNDataStruct data, int[] lengths, int width) {
    int layout = cudnn.CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED;
    check(
        "cudnnSetRNNDataDescriptor",
        cudnn.cudnnSetRNNDataDescriptor(
            data, CUDNN_DATA_FLOAT, layout, lengths[0], lengths.length, width, lengths, null));
  }

  private Space space(long bytes) {
    return new Space(bytes, new DevicePointer(memory.scratch(bytes)));
  }

  private cudnnTensorStruct create(cudnnTensorStruct tensor) {
    check("cudnnCreateTensorDescriptor", cudnn.cudnnCreateTensorDescriptor(tensor));
    driver.onClose(() -> destroyed(cudnn.cudnnDestroyTensorDescriptor(tensor)));
    return tensor;
  }

  private static void destroyed(int status) {
    check("destroying a cuDNN descriptor", status);
  }

  private static void check(String call, int status) {
    if (status != cudnn.CUDNN_STATUS_SUCCESS) {
      byte[] detail = new byte[512];
      cudnn.cudnnGetLastErrorString(detail, detail.length);
      String name = cudnn.cudnnGetErrorString(status).getString(US_ASCII);
      throw Failures.of(
          call,
          (name + " " + Driver.text(detail)).strip(),
          status == cudnn.CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED);
    }
  }
}
