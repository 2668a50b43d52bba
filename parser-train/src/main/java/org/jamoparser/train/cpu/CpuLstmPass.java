package org.jamoparser.train.cpu;

import static org.jamoparser.internal.cpu.CpuMatrix.cpu;

import java.util.Arrays;
import java.util.List;
import org.jamoparser.core.ops.Lstm;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.CpuOps;
import org.jamoparser.internal.cpu.Kernels;
import org.jamoparser.internal.cpu.LstmDirection;
import org.jamoparser.internal.cpu.Packed;
import org.jamoparser.internal.cpu.Workers;
import org.jamoparser.train.backend.Backend;

/** Back-propagation through time on the CPU, a direction to a thread. */
record CpuLstmPass(
    CpuOps ops,
    Lstm layer,
    int[] rows,
    List<LstmDirection> directions,
    List<Packed> operands,
    CpuMatrix output)
    implements Backend.LstmPass {

  @Override
  public void backward(Matrix dOutput, Matrix dInputs, Lstm dLayer) {
    List<Sweep> sweeps =
        List.of(
            new Sweep(directions.get(0), layer.forward(), dLayer.forward()),
            new Sweep(directions.get(1), layer.backward(), dLayer.backward()));
    ops.workers().run(2, d -> sweeps.get(d).run(cpu(dOutput), cpu(dInputs), rows, operands.get(d)));
  }

  private final class Sweep {
    private final Kernels kernels = ops.kernels();
    private final int hidden = layer.hidden();
    private final LstmDirection pass;
    private final Matrix weights;
    private final CpuMatrix dRecurrent;
    private final CpuMatrix dGates;

    /** [sequences × H]: what the later step sends back. */
    private final CpuMatrix dStates;

    private final CpuMatrix dCells;
    private final CpuMatrix transposed;

    Sweep(LstmDirection pass, Matrix weights, Matrix dWeights) {
      this.pass = pass;
      this.weights = weights;
      dRecurrent = cpu(dWeights);
      dGates = ops.scratch(pass.gates.rows(), 4 * hidden);
      dStates = ops.scratch(pass.active(0), hidden);
      dCells = ops.scratch(pass.active(0), hidden);
      transposed = ops.scratch(hidden, pass.gates.rows() - pass.active(0));
    }

    void run(CpuMatrix dOutput, CpuMatrix dInputs, int[] rows, Packed operand) {
      Packed recurrent = ops.packed(weights, true, Workers.CALLER);
      dStates.clear();
      dCells.clear();
      int side = pass.direction() * hidden;
      for (int step = pass.steps() - 1; step >= 0; step--) {
        int active = pass.active(step);
        for (int rank = 0; rank < active; rank++) {
          int position = pass.position(step, rank);
          kernels.add(
              dOutput.data, dOutput.at(position) + side, dStates.data, dStates.at(rank), hidden);
          cell(step, rank);
          int gates = dGates.at(pass.first(step) + rank);
          kernels.add(
              dGates.data, gates, dInputs.data, dInputs.at(rows[position]) + 4 * side, 4 * hidden);
        }
        if (step > 0) {
          recurrent.addProduct(
              dGates.rows(pass.first(step), active), dStates.rows(0, active).clear());
        }
      }
      // The first step starts from zero, so it tells the recurrent weights nothing.
      int later = transposed.columns();
      if (later > 0) {
        operand.pack(dGates.rows(pass.first(1), later), false, Workers.CALLER);
        CpuMatrix states = pass.previousStates.rows(pass.first(1), later);
        operand.addProduct(CpuBackend.transpose(states, 0, hidden, transposed), dRecurrent);
      }
    }

    /** Turns a row of dStates and dCells into one of dGates, and moves dCells a step back. */
    private void cell(int step, int rank) {
      int h = hidden;
      int row = pass.first(step) + rank;
      float[] gate = pass.gates.data;
      float[] d = dGates.data;
      float[] dState = dStates.data;
      float[] dCell = dCells.data;
      int gateAt = pass.gates.at(row);
      int at = dGates.at(row);
      int stateAt = dStates.at(rank);
      int cellAt = dCells.at(rank);
      int squashedAt = pass.squashedCells.at(row);
      kernels.multiply(dState, stateAt, pass.squashedCells.data, squashedAt, d, at + 3 * h, h);
      kernels.squashBackward(pass.squashedCells.data, squashedAt, dState, stateAt, h, Kernels.TANH);
      kernels.addProduct(dState, stateAt, gate, gateAt + 3 * h, dCell, cellAt, h);
      kernels.multiply(dCell, cellAt, gate, gateAt + 2 * h, d, at, h);
      kernels.multiply(dCell, cellAt, gate, gateAt, d, at + 2 * h, h);
      if (step == 0) {
        Arrays.fill(d, at + h, at + 2 * h, 0);
      } else {
        int before = pass.cells.at(pass.first(step - 1) + rank);
        kernels.multiply(dCell, cellAt, pass.cells.data, before, d, at + h, h);
        kernels.multiply(dCell, cellAt, gate, gateAt + h, dCell, cellAt, h);
      }
      kernels.squashBackward(gate, gateAt, d, at, 2 * h, Kernels.SIGMOID);
      kernels.squashBackward(gate, gateAt + 2 * h, d, at + 2 * h, h, Kernels.TANH);
      kernels.squashBackward(gate, gateAt + 3 * h, d, at + 3 * h, h, Kernels.SIGMOID);
    }
  }
}
