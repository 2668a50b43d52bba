package org.jamoparser.dl4j.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.BackendKind;
import org.jamoparser.train.backend.BackendProvider;
import org.jamoparser.train.discovery.Backends;
import org.jamoparser.train.doctor.Doctor;
import org.junit.jupiter.api.Test;
import org.nd4j.linalg.api.ops.executioner.OpExecutioner.ExecutionerType;

class Dl4jBackendTest {
  @Test
  void passesTheDoctor() {
    BackendProvider provider = Backends.provider(BackendKind.DL4J_CPU);
    List<Doctor.Finding> findings = new ArrayList<>();
    try (Backend backend = provider.open(1)) {
      Doctor.full().check(backend, findings::add);
    }

    assertThat(findings).extracting(Doctor.Finding::operation).contains("lstm");
    assertThat(provider.versions()).containsEntry("DL4J", "1.0.0-M2.1");
  }

  @Test
  void cudaRefusesAnNd4jThatRunsOnTheCpu() {
    Dl4jProvider cuda = new Dl4jProvider.Cuda();

    assertThatThrownBy(() -> cuda.open(1))
        .isInstanceOf(JamoException.class)
        .hasMessageContaining("dl4j-cuda lacks its CUDA jars");
    assertThatThrownBy(() -> cuda.require(ExecutionerType.CUDA, "nd4j-cuda-11.6"))
        .isInstanceOf(JamoException.class)
        .hasMessageContaining("dl4j-cuda found ND4J running on NATIVE_CPU");
  }

  @Test
  void oneLongSequenceDoesNotPadAllTheOthers() {
    int[] lengths = new int[500];
    Arrays.fill(lengths, 2);
    lengths[7] = 300;
    Sequences sequences = new Sequences(lengths);

    List<Padding> rectangles = Padding.of(sequences);

    assertThat(rectangles.stream().mapToInt(each -> each.count() * each.length()).sum())
        .isBetween(sequences.rows(), 2 * sequences.rows());
    assertThat(Padding.slots(rectangles, true)).doesNotHaveDuplicates();
  }
}
