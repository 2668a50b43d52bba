package org.jamoparser.cudnn;

import com.sun.jna.Native;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongToIntFunction;
import java.util.function.ToIntFunction;

/**
 * cuDNN's calls for one bidirectional LSTM layer over a packed batch, from zero states. Threads
 * that record steps ask it for sizes while another runs them, and its handle serves one at a time.
 */
final class Cudnn {
  private static final int GATES = 4;

  // cuDNN's own constants.
  private static final int FLOAT = 0;
  private static final int STANDARD_ALGORITHM = 0;
  private static final int LSTM = 2;
  private static final int BIDIRECTIONAL = 1;
  private static final int LINEAR_INPUT = 0;
  private static final int TIME_MAJOR_PACKED = 1;
  private static final int TRAINING = 1;
  private static final int ADD = 0;
  private static final int ALLOCATION_FAILED = 4004;

  /** The mode that PyTorch uses, and so the best tried. The second bias stays zero. */
  private static final int DOUBLE_BIAS = 2;

  /** The default would allow TF32, which drops 13 bits. */
  private static final int FMA_MATH = 3;

  private final Driver driver;
  private final long handle;
  private final long noDropout;

  /** Memory that stands for a weight space when cuDNN is asked for places in one. */
  private final long anySpace;

  // cuDNN is done with a descriptor when a call returns, so each batch sets these anew.
  private final long inputs;
  private final long outputs;
  private final long states;
  private final long biasShape;
  private final Map<List<Integer>, Shape> shapes = new HashMap<>();

  /**
   * What the layers of one size share.
   *
   * @param offsets where each gate's weights lie in the weight space, as lstm.h takes them
   */
  record Shape(long rnn, int inputs, int hidden, long weightBytes, int[] offsets) {}

  /**
   * One batch for a layer, with the memory that cuDNN needs for it.
   *
   * @param lengths of the sequences, longest first
   */
  record Batch(Shape shape, int[] lengths, long workBytes, long reserveBytes) {}

  /** The addresses of a forward pass, all of which must stay intact until its backward pass. */
  record Pass(long weights, long x, long y, long work, long reserve) {}

  Cudnn(Driver driver, long anySpace) {
    this.driver = driver;
    this.anySpace = anySpace;
    handle = create(Libcudnn::cudnnCreate, Libcudnn::cudnnDestroy);
    noDropout =
        create(Libcudnn::cudnnCreateDropoutDescriptor, Libcudnn::cudnnDestroyDropoutDescriptor);
    check(
        "cudnnSetDropoutDescriptor",
        Libcudnn.cudnnSetDropoutDescriptor(noDropout, handle, 0, 0, 0, 0));
    inputs =
        create(Libcudnn::cudnnCreateRNNDataDescriptor, Libcudnn::cudnnDestroyRNNDataDescriptor);
    outputs =
        create(Libcudnn::cudnnCreateRNNDataDescriptor, Libcudnn::cudnnDestroyRNNDataDescriptor);
    states = create(Libcudnn::cudnnCreateTensorDescriptor, Libcudnn::cudnnDestroyTensorDescriptor);
    biasShape =
        create(Libcudnn::cudnnCreateTensorDescriptor, Libcudnn::cudnnDestroyTensorDescriptor);
  }

  synchronized Batch batch(int inputSize, int hidden, int[] lengths) {
    driver.enter();
    Shape shape =
        shapes.computeIfAbsent(List.of(inputSize, hidden), key -> newShape(inputSize, hidden));
    describe(inputs, lengths, inputSize);
    long[] work = new long[1];
    long[] reserve = new long[1];
    check(
        "cudnnGetRNNTempSpaceSizes",
        Libcudnn.cudnnGetRNNTempSpaceSizes(handle, shape.rnn, TRAINING, inputs, work, reserve));
    return new Batch(shape, lengths, work[0], reserve[0]);
  }

  /** Fills y from x, both packed. The zeros are absent states and lengths on the card. */
  synchronized void forward(Batch batch, Pass pass) {
    describe(batch);
    check(
        "cudnnRNNForward",
        Libcudnn.cudnnRNNForward(
            handle,
            batch.shape.rnn,
            TRAINING,
            0,
            inputs,
            pass.x,
            outputs,
            pass.y,
            states,
            0,
            0,
            states,
            0,
            0,
            batch.shape.weightBytes,
            pass.weights,
            batch.workBytes,
            pass.work,
            batch.reserveBytes,
            pass.reserve));
  }

  /** Fills the packed dX from the packed dY, and adds to the weight space at {@code dWeights}. */
  synchronized void backward(Batch batch, Pass pass, long dY, long dX, long dWeights) {
    describe(batch);
    check(
        "cudnnRNNBackwardData",
        Libcudnn.cudnnRNNBackwardData_v8(
            handle,
            batch.shape.rnn,
            0,
            outputs,
            pass.y,
            dY,
            inputs,
            dX,
            states,
            0,
            0,
            0,
            states,
            0,
            0,
            0,
            batch.shape.weightBytes,
            pass.weights,
            batch.workBytes,
            pass.work,
            batch.reserveBytes,
            pass.reserve));
    check(
        "cudnnRNNBackwardWeights",
        Libcudnn.cudnnRNNBackwardWeights_v8(
            handle,
            batch.shape.rnn,
            ADD,
            0,
            inputs,
            pass.x,
            states,
            0,
            outputs,
            pass.y,
            batch.shape.weightBytes,
            dWeights,
            batch.workBytes,
            pass.work,
            batch.reserveBytes,
            pass.reserve));
  }

  private Shape newShape(int inputSize, int hidden) {
    long rnn = create(Libcudnn::cudnnCreateRNNDescriptor, Libcudnn::cudnnDestroyRNNDescriptor);
    check(
        "cudnnSetRNNDescriptor",
        Libcudnn.cudnnSetRNNDescriptor_v8(
            rnn,
            STANDARD_ALGORITHM,
            LSTM,
            DOUBLE_BIAS,
            BIDIRECTIONAL,
            LINEAR_INPUT,
            FLOAT,
            FLOAT,
            FMA_MATH,
            inputSize,
            hidden,
            /* projection= */ hidden,
            /* layers= */ 1,
            noDropout,
            /* flags= */ 0));
    long[] bytes = new long[1];
    check("cudnnGetRNNWeightSpaceSize", Libcudnn.cudnnGetRNNWeightSpaceSize(handle, rnn, bytes));
    return new Shape(rnn, inputSize, hidden, bytes[0], offsets(rnn, bytes[0]));
  }

  /** [input, bias, recurrent][direction][gate], in floats. cuDNN's order of gates is ours. */
  private int[] offsets(long rnn, long weightBytes) {
    int[] offsets = new int[3 * 2 * GATES];
    long[] matrix = new long[1];
    long[] bias = new long[1];
    for (int direction = 0; direction < 2; direction++) {
      // Ids 0 to 3 are the gates' input weights, and 4 to 7 their recurrent weights.
      for (int id = 0; id < 2 * GATES; id++) {
        check(
            "cudnnGetRNNWeightParams",
            Libcudnn.cudnnGetRNNWeightParams(
                handle,
                rnn,
                direction,
                weightBytes,
                anySpace,
                id,
                states,
                matrix,
                biasShape,
                bias));
        int gate = direction * GATES + id % GATES;
        if (id < GATES) {
          offsets[gate] = offset(matrix[0]);
          offsets[2 * GATES + gate] = offset(bias[0]);
        } else {
          offsets[4 * GATES + gate] = offset(matrix[0]);
        }
      }
    }
    return offsets;
  }

  private int offset(long address) {
    return Math.toIntExact((address - anySpace) / Float.BYTES);
  }

  private void describe(Batch batch) {
    int hidden = batch.shape.hidden;
    describe(inputs, batch.lengths, batch.shape.inputs);
    describe(outputs, batch.lengths, 2 * hidden);
    int[] dimensions = {2, batch.lengths.length, hidden};
    int[] strides = {batch.lengths.length * hidden, hidden, 1};
    check(
        "cudnnSetTensorNdDescriptor",
        Libcudnn.cudnnSetTensorNdDescriptor(states, FLOAT, 3, dimensions, strides));
  }

  private static void describe(long data, int[] lengths, int width) {
    check(
        "cudnnSetRNNDataDescriptor",
        Libcudnn.cudnnSetRNNDataDescriptor(
            data, FLOAT, TIME_MAJOR_PACKED, lengths[0], lengths.length, width, lengths, 0));
  }

  private long create(ToIntFunction<long[]> make, LongToIntFunction destroy) {
    long[] made = new long[1];
    check("making one of cuDNN's objects", make.applyAsInt(made));
    driver.onClose(() -> check("destroying one of cuDNN's objects", destroy.applyAsInt(made[0])));
    return made[0];
  }

  private static void check(String call, int status) {
    if (status != 0) {
      byte[] detail = new byte[512];
      Libcudnn.cudnnGetLastErrorString(detail, detail.length);
      String cause = Libcudnn.cudnnGetErrorString(status) + " " + Native.toString(detail);
      throw Failures.of(call, cause.replace('\n', ' ').strip(), status == ALLOCATION_FAILED);
    }
  }
}
