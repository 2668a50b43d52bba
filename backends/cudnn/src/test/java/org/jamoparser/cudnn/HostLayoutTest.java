package org.jamoparser.cudnn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.ops.Sequences;
import org.junit.jupiter.api.Test;

class HostLayoutTest {
  @Test
  void fusesWorkOnOneTileAndJoinsIndependentWorkInOneLaunch() {
    Program program = new Program();
    Matrix a = program.zeros(40, 40);
    Matrix b = program.zeros(40, 40);
    Matrix c = program.zeros(40, 40);
    Matrix d = program.zeros(8, 8);
    List<Command> commands =
        List.of(
            Command.addingTo(b, Operation.ACTIVATE).readsByTile(a),
            Command.addingTo(c, Operation.DROPOUT).readsByTile(b),
            Command.addingTo(a, Operation.GATHER).reads(c),
            Command.addingTo(d, Operation.GATHER).reads(b));

    assertThat(new Schedule(commands, 0).launches())
        .extracting(Schedule.Launch::blocks)
        .containsExactly(4, 4 + 1);
  }

  @Test
  void packsTimeMajorWithTheLongestSequenceFirst() {
    // Positions: 0 1 | 2 | 3 4 5 | 6 7
    Packing packing = Packing.of(new Sequences(2, 1, 3, 2));

    assertThat(packing.lengths()).containsExactly(3, 2, 2, 1);
    assertThat(packing.positions()).containsExactly(3, 0, 6, 2, 4, 1, 7, 5);
    assertThat(packing.packedRows()).containsExactly(1, 5, 3, 0, 4, 7, 2, 6);
    assertThat(packing.pack(new int[] {9, 9, 8, 7, 6, 5, 9, 4}))
        .containsExactly(7, 9, 9, 8, 6, 9, 4, 5);
  }

  @Test
  void listsTheUsersOfEachTableRowInOrder() {
    ScatterIndex uses =
        ScatterIndex.of(new Rows(new int[] {7, Rows.NONE, 2, 7, Rows.NONE, Rows.NONE, 7, 7}, 2), 9);

    assertThat(uses.targets()).containsExactly(7, 2);
    assertThat(uses.starts()).containsExactly(0, 4, 5);
    assertThat(uses.sources()).containsExactly(0, 1, 3, 3, 1);
  }
}
