package org.jamoparser.cudnn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Rows;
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
  void listsTheUsersOfEachTableRowInOrder() {
    ScatterIndex uses =
        ScatterIndex.of(new Rows(new int[] {7, Rows.NONE, 2, 7, Rows.NONE, Rows.NONE, 7, 7}, 2), 9);

    assertThat(uses.targets()).containsExactly(7, 2);
    assertThat(uses.starts()).containsExactly(0, 4, 5);
    assertThat(uses.sources()).containsExactly(0, 1, 3, 3, 1);
  }
}
