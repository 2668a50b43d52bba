package org.jamoparser.cudnn;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jamoparser.core.JamoException;
import org.junit.jupiter.api.Test;

class RefusalTest {
  @Test
  void refusesInOneLineWithoutAGpu() {
    assumeFalse(Files.exists(Path.of("/dev/nvidiactl")) || Files.exists(Path.of("/dev/dxg")));

    assertThatThrownBy(() -> new CudnnProvider().open(1))
        .isInstanceOf(JamoException.class)
        .hasMessageMatching("backend cudnn cannot run: .+; .+, or set backend: cpu");
  }

  @Test
  void takesTheCudnnOfAnyCudaThatTheDriverAndCardServe() {
    new Card("H100", 9, 0, 12_040).requireServes(12);
    new Card("H100", 9, 0, 13_000).requireServes(12);
    new Card("H100", 9, 0, 13_000).requireServes(13);
    for (Card card : List.of(new Card("H100", 9, 0, 12_040), new Card("V100", 7, 0, 13_000))) {
      assertThatThrownBy(() -> card.requireServes(13)).hasMessageContaining("cuDNN 9 for CUDA 12");
    }
  }

  @Test
  void wantsVoltaAndCuda12() {
    new Card("V100", 7, 0, 12_000).requireSupported();
    new Card("H100", 9, 0, 13_000).requireSupported();
    assertThatThrownBy(new Card("P100", 6, 0, 12_000)::requireSupported)
        .hasMessageContainingAll("P100 has compute capability 6.0", "dl4j-cuda");
    assertThatThrownBy(new Card("A100", 8, 0, 11_040)::requireSupported)
        .hasMessageContainingAll("CUDA 11.4", "driver 525");
  }
}
