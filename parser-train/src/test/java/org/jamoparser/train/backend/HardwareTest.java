package org.jamoparser.train.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.jamoparser.core.JamoException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HardwareTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          DL4J_CUDA | NVIDIA H100, 9.0, 580.65.06     | 8.9 or older, but found NVIDIA H100 (compute capability 9.0); use backend: cudnn
          DL4J_CUDA | NVIDIA RTX 5090, 12.0, 580.65   | (compute capability 12.0); use backend: cudnn
          CUDNN     | Tesla P100, 6.0, 580.65.06      | 7.0 or newer, but found Tesla P100 (compute capability 6.0); use backend: dl4j-cuda
          CUDNN     | NVIDIA-SMI has failed because   | needs an NVIDIA driver, and none is running here; install version 525
          DL4J_CUDA | ''                              | needs an NVIDIA driver
          """)
  void refusesWithCauseAndCure(BackendKind backend, String listed, String message) {
    assertThatThrownBy(() -> backend.checkHardware(() -> Nvidia.fromCardList(listed)))
        .isInstanceOf(JamoException.class)
        .hasMessageStartingWith("backend " + backend)
        .hasMessageContaining(message)
        .hasMessageNotContaining("\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          DL4J_CPU  | ''
          DL4J_CUDA | NVIDIA L4, 8.9, 535.104.05
          CUDNN     | NVIDIA A100, 8.0, 470.256.02
          CUDNN     | Tesla T4, 7.5, 580.65.06
          CUDNN     | Quadro P400, 6.1, 590.1;NVIDIA H200, 9.0, 590.1
          """)
  void acceptsAMachineWithASuitableCard(BackendKind backend, String listed) {
    Nvidia nvidia = Nvidia.fromCardList(listed.replace(';', '\n'));

    assertThatCode(() -> backend.checkHardware(() -> nvidia)).doesNotThrowAnyException();
  }

  @Test
  void findsTheDriverWithoutItsTools() {
    Nvidia nvidia =
        Nvidia.fromKernelModule(
            "NVRM version: NVIDIA UNIX Open Kernel Module for x86_64  580.65.06  Release Build");

    assertThat(nvidia.driver()).isEqualTo("580.65.06");
    assertThatCode(() -> BackendKind.CUDNN.checkHardware(() -> nvidia)).doesNotThrowAnyException();
  }
}
