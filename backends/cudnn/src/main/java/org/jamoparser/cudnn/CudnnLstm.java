package org.jamoparser.cudnn;

import java.util.List;
import java.util.function.ToLongFunction;
import org.jamoparser.core.ops.Lstm;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.train.backend.Backend;

/** One pass of a BiLSTM layer through cuDNN, with the commands that pack its rows and weights. */
final class CudnnLstm implements Backend.LstmPass {
  private final Backend backend;
  private final Program program;
  private final Cudnn cudnn;
  private final Packing packing;
  private final Rows inputRows;
  private final Cudnn.Batch batch;
  private final Matrix weights;
  private final Matrix x;
  private final Matrix y;
  private final Matrix work;
  private final Matrix reserve;
  private final Matrix output;

  /** {@code backend} records into {@code program}. */
  CudnnLstm(
      Backend backend,
      Program program,
      Cudnn cudnn,
      Matrix inputs,
      int[] rows,
      Lstm layer,
      Sequences sequences) {
    this.backend = backend;
    this.program = program;
    this.cudnn = cudnn;
    packing = Packing.of(sequences);
    inputRows = Rows.of(packing.pack(rows));
    batch = cudnn.batch(inputs.columns(), layer.hidden(), packing.lengths());
    x = backend.gather(inputs, inputRows);
    // Laying the weights out for cuDNN is one command, so no second copy has to be kept in step.
    weights = space(batch.shape().weightBytes());
    moveWeights(layer, weights, false);
    y = program.zeros(x.rows(), 2 * layer.hidden());
    work = space(batch.workBytes());
    reserve = space(batch.reserveBytes());
    program.add(
        Command.calling(resolve -> cudnn.forward(batch, pass(resolve)))
            .reads(weights)
            .reads(x)
            .writes(y)
            .writes(work)
            .writes(reserve));
    output = backend.gather(y, Rows.of(packing.packedRows()));
  }

  @Override
  public Matrix output() {
    return output;
  }

  @Override
  public void backward(Matrix dOutput, Matrix dInputs, Lstm dLayer) {
    Matrix dY = backend.gather(dOutput, Rows.of(packing.positions()));
    Matrix dX = program.zeros(x.rows(), x.columns());
    Matrix dWeights = space(batch.shape().weightBytes());
    program.add(
        Command.calling(
                resolve ->
                    cudnn.backward(
                        batch,
                        pass(resolve),
                        resolve.applyAsLong(dY),
                        resolve.applyAsLong(dX),
                        resolve.applyAsLong(dWeights)))
            .reads(weights)
            .reads(x)
            .reads(y)
            .reads(dY)
            .writes(dX)
            .writes(dWeights)
            .writes(work)
            .writes(reserve));
    moveWeights(dLayer, dWeights, true);
    backend.gatherBackward(inputRows, dX, dInputs);
  }

  private Cudnn.Pass pass(ToLongFunction<Matrix> resolve) {
    return new Cudnn.Pass(
        resolve.applyAsLong(weights),
        resolve.applyAsLong(x),
        resolve.applyAsLong(y),
        resolve.applyAsLong(work),
        resolve.applyAsLong(reserve));
  }

  private Matrix space(long bytes) {
    return program.zeros(1, Math.toIntExact(bytes / Float.BYTES + 1));
  }

  private void moveWeights(Lstm layer, Matrix space, boolean back) {
    Cudnn.Shape shape = batch.shape();
    int count = (shape.inputs() + 1 + shape.hidden()) * 8 * shape.hidden();
    Command command = new Command(Operation.MOVE_LSTM_WEIGHTS, count, 1).touches(space, !back);
    for (Matrix ours : List.of(layer.input(), layer.bias(), layer.forward(), layer.backward())) {
      command.touches(ours, back);
    }
    program.add(
        command
            .uploaded(program.upload(shape.offsets()))
            .with(shape.inputs())
            .with(shape.hidden())
            .withFlag(back));
  }
}
