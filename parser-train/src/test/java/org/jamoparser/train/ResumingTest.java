package org.jamoparser.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ResumingTest extends TrainingRuns {
  @Test
  void aMissingBestModelIsNamed() throws IOException {
    train("run", TO_THE_END, "epochs=1");
    Files.delete(folder.resolve("run/model.jamo"));
    assertThatThrownBy(() -> train("run", TO_THE_END, "epochs=1"))
        .hasMessageContainingAll("cannot resume", "model.jamo");
  }

  @Test
  void aFinishedRunKeepsItsConfig() throws IOException {
    train("run", TO_THE_END, "epochs=2");
    String config = Files.readString(folder.resolve("run/config.yaml"));
    train("run", TO_THE_END, "epochs=1", "optimiser.rate=0.5");
    assertThat(folder.resolve("run/config.yaml")).hasContent(config);
  }

  @Test
  void aDamagedErrorTableStopsNothing() throws IOException {
    train("run", TO_THE_END, "epochs=1");
    Files.writeString(folder.resolve("run/errors.json"), "{\"epoch\": ");
    assertThat(train("run", TO_THE_END, "epochs=2")).isTrue();
    assertThat(metrics("run", "epoch")).containsExactly(1.0, 2.0);
  }

  @Test
  void aKilledRunsTemporaryFilesAreRemoved() throws IOException {
    train("run", TO_THE_END, "epochs=1");
    Path left = Files.writeString(folder.resolve("run/.jamo-1f2e3d.tmp"), "half a checkpoint");
    train("run", TO_THE_END, "epochs=2");
    assertThat(left).doesNotExist();
  }
}
