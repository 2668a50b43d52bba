package org.jamoparser.cudnn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.doctor.Doctor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The real back end, bindings and kernel source, over the simulated card of src/test/cpp. */
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
class SimulatedCardTest {
  private Backend backend;

  @BeforeAll
  static void installCard() throws Exception {
    assumeTrue(Files.isExecutable(Path.of("/usr/bin/g++")), "needs g++");
    Path folder = Path.of("target", "simulated-card").toAbsolutePath();
    Process build =
        new ProcessBuilder("src/test/cpp/build", folder.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(build.getInputStream().readAllBytes(), UTF_8);
    assertThat(build.waitFor()).as(output).isZero();
    // The loader gives the bindings the first library of a name, so these win over real ones.
    try (Stream<Path> libraries = Files.list(folder)) {
      System.load(folder.resolve("libcuda.so.1").toString());
      libraries.forEach(library -> System.load(library.toString()));
    }
  }

  @BeforeEach
  void open() {
    backend = new CudnnProvider().open(1);
  }

  @AfterEach
  void close() {
    backend.close();
  }

  @Test
  void passesTheFullDoctor() {
    Doctor.full().check(backend);
  }

  @Test
  void reportsVersions() {
    assertThat(new CudnnProvider().versions().values())
        .containsExactly("Simulated card, compute capability 9.0", "13.0", "13.0.0", "9.19.0");
  }

  @Test
  void keepsQueuedUploadsIntactWhenTheyOutgrowStagingAndScratch() {
    Random random = new Random(1);
    for (int step = 0; step < 2; step++) {
      List<float[]> sent = new ArrayList<>();
      List<Matrix> copies = new ArrayList<>();
      for (int size :
          new int[] {3, DeviceMemory.STAGING_VALUES - 1, 5, 2 * DeviceMemory.STAGING_VALUES + 7}) {
        float[] values = new float[size];
        for (int i = 0; i < size; i++) {
          values[i] = random.nextFloat();
        }
        sent.add(values);
        copies.add(backend.constant(1, size, values));
      }
      for (int i = 0; i < sent.size(); i++) {
        assertThat(backend.read(copies.get(i))).isEqualTo(sent.get(i));
      }
      backend.release();
    }
  }

  @Test
  void reusesScratchAndZeroesIt() {
    Matrix first = backend.constant(1, 2, new float[] {1, 2});
    backend.release();
    Matrix second = backend.zeros(1, 2);

    assertThat(DeviceMatrix.at(second)).isEqualTo(DeviceMatrix.at(first));
    assertThat(backend.read(second)).containsExactly(0, 0);
  }

  @Test
  void givesMaskedScoresNoShareOfASoftmax() {
    float masked = Float.NEGATIVE_INFINITY;
    Matrix scores = backend.constant(4, 1, new float[] {90, masked, 90, masked});
    Matrix targets = backend.constant(4, 1, new float[] {1, 0, 0, 0});
    Matrix dScores = backend.zeros(4, 1);
    Matrix loss = backend.zeros(1, 1);
    backend.softmaxLoss(scores, new Sequences(3, 1), targets, dScores, loss);

    assertThat(backend.read(loss)[0]).isCloseTo((float) Math.log(2), within(1e-6f));
    assertThat(backend.read(dScores))
        .containsExactly(new float[] {-0.5f, 0, 0.5f, 0}, within(1e-6f));
  }

  @Test
  void refusesARowOutsideItsTable() {
    assertThatThrownBy(() -> backend.gather(backend.zeros(2, 3), Rows.of(2)))
        .isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void canBeHandedToAnotherThread() {
    Matrix x = backend.constant(1, 1, new float[] {7});

    assertThat(CompletableFuture.supplyAsync(() -> backend.read(backend.add(x, x))).join())
        .containsExactly(14);
  }

  @Test
  void namesTheBatchSettingWhenMemoryRunsOut() {
    assertThatThrownBy(() -> backend.zeros(1 << 15, 1 << 15))
        .isInstanceOf(JamoException.class)
        .hasMessageContainingAll("out of memory", "CUDA_ERROR_OUT_OF_MEMORY", "batch_tokens");
  }
}
