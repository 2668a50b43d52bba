package org.jamoparser.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.jamoparser.train.backend.Nvidia;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DoctorCommandTest {
  @Test
  void describesTheMachineAndChecksTheCpu() {
    Run run = Run.jamo("doctor");

    assertThat(run.status()).isZero();
    assertThat(run.out())
        .contains(Runtime.version().toString(), "vector width", "NVIDIA driver")
        .containsPattern("lstm +ok")
        .contains("cpu agrees with the plain CPU loops");
  }

  @ParameterizedTest
  @ValueSource(strings = {"dl4j-cuda", "cudnn"})
  void refusesAGpuBackEndInOneLine(String name) {
    assumeTrue(Nvidia.detect().driver() == null, "this machine has an NVIDIA driver");

    Run run = Run.jamo("doctor", "--backend", name);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).doesNotContain("agrees");
    assertThat(run.err())
        .hasLineCount(1)
        .contains(name + " needs an NVIDIA driver", "backend: cpu");
  }
}
