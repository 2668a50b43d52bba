package org.jamoparser.cudnn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Files;
import java.nio.file.Path;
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
  void namesWhatTheLoaderMissed() {
    assertThat(unlinked("libcuda.so.1")).hasMessageContainingAll("no NVIDIA driver", "580");
    assertThat(unlinked("libcudnn_cnn.so.9"))
        .hasMessageContainingAll("libcudnn_cnn.so.9 not found", "LD_LIBRARY_PATH");
  }

  @Test
  void wantsTuringAndCuda13() {
    new Card("T4", 7, 5, 13_000).requireSupported();
    assertThatThrownBy(new Card("V100", 7, 0, 13_000)::requireSupported)
        .hasMessageContainingAll("V100 has compute capability 7.0", "dl4j-cuda");
    assertThatThrownBy(new Card("A100", 8, 0, 12_040)::requireSupported)
        .hasMessageContainingAll("CUDA 12.4", "driver 580");
  }

  private static Throwable unlinked(String library) {
    LinkageError error = new UnsatisfiedLinkError("no jnicudart in java.library.path");
    error.initCause(
        new UnsatisfiedLinkError(
            "libjnicudart.so: " + library + ": cannot open shared object file: No such file"));
    return CudnnProvider.unlinked(error);
  }
}
