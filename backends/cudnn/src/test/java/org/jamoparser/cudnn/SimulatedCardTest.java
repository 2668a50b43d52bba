package org.jamoparser.cudnn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.InputVocabularies;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.jamoparser.train.backend.Adam;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.Targets;
import org.jamoparser.train.config.NoiseConfig;
import org.jamoparser.train.cpu.CpuBackend;
import org.jamoparser.train.data.Example;
import org.jamoparser.train.data.NoiseRates;
import org.jamoparser.train.data.TrainingBatch;
import org.jamoparser.train.doctor.Doctor;
import org.jamoparser.train.learn.Learner;
import org.jamoparser.train.learn.NetworkSpec;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The real back end, bindings and kernel source, over the simulated card of src/test/cpp. */
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
class SimulatedCardTest {
  private Backend backend;

  @BeforeAll
  static void installCard() throws Exception {
    assumeTrue(
        new ProcessBuilder("sh", "-c", "command -v g++").start().waitFor() == 0, "needs g++");
    Path folder = Path.of("target", "simulated-card").toAbsolutePath();
    Process build =
        new ProcessBuilder("src/test/cpp/build", folder.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(build.getInputStream().readAllBytes(), UTF_8);
    assertThat(build.waitFor()).as(output).isZero();
    // The loader keeps to the first library of a name, so these win over real ones.
    for (String name : List.of("libcuda.so.1", "libcudnn.so.9", "libcublasLt.so.12")) {
      System.load(folder.resolve(name).toString());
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

  /** Whole steps, where a missed dependency or a wrong fusion would show. */
  @ParameterizedTest
  @ValueSource(strings = {"biaffine", "transition"})
  void trainsAsTheCpuDoes(String decoder) {
    Architecture sizes =
        new Architecture(
            5,
            6,
            4,
            33,
            9,
            2,
            true,
            Architecture.Decoder.valueOf(decoder.toUpperCase(Locale.ROOT)),
            34,
            7,
            6,
            50,
            20,
            1);
    Vocabulary few = Vocabulary.of(List.of("가", "나", "ㄱ"));
    Tagset tagset = new Tagset(few, 0, few, few);
    NetworkSpec spec =
        new NetworkSpec(sizes, new InputVocabularies(few, few, few, List.of()), List.of(tagset));
    try (Backend cpu = CpuBackend.plain()) {
      assertThat(trained(backend, spec)).containsExactly(trained(cpu, spec), within(2e-5f));
    }
  }

  /** The weights after three steps, all prepared before the first is run, then their losses. */
  private static float[] trained(Backend backend, NetworkSpec spec) {
    Learner learner = new Learner(backend, spec, 0.5f);
    learner.write(Learner.Part.WEIGHTS, spec.layout().initial(1, Map.of()));
    // From a variance of zero, a step would turn rounding noise into whole units.
    float[] ones = new float[spec.layout().size()];
    Arrays.fill(ones, 1);
    learner.write(Learner.Part.VARIANCE, ones);
    float[] chances = {0.1f, 0.1f, 0.1f};
    NoiseRates rates =
        new NoiseRates(new NoiseConfig(0.2f, 0, 0, 0, 0.1f), chances, chances, chances);
    List<Learner.Step> steps = new ArrayList<>();
    for (int step = 0; step < 3; step++) {
      SplittableRandom random = new SplittableRandom(step);
      List<Example> examples = Stream.generate(() -> sentence(random)).limit(9).toList();
      steps.add(
          learner.prepare(
              TrainingBatch.gold(0, examples),
              rates.draw(random.split(), 1),
              random,
              new Adam(0.5f, 0.5f, 0.99f, 1, 5, 0)));
    }
    List<DoubleSupplier> losses = steps.stream().map(Learner.Step::run).toList();
    float[] all = Arrays.copyOf(learner.read(Learner.Part.WEIGHTS), ones.length + losses.size());
    for (int i = 0; i < losses.size(); i++) {
      all[ones.length + i] = (float) losses.get(i).getAsDouble();
    }
    return all;
  }

  /** A chain of two-syllable words. */
  private static Example sentence(SplittableRandom random) {
    int words = random.nextInt(1, 12);
    return new Example(
        random.ints(words, '가', '가' + 20).mapToObj(c -> Character.toString(c) + "나").toList(),
        IntStream.range(0, words).toArray(),
        IntStream.range(0, words).map(word -> word == 0 ? 0 : 1 + word % 2).toArray(),
        random.ints(words, -1, 3).toArray(),
        random.ints(2L * words, -1, 3).toArray());
  }

  @Test
  void reportsVersionsAndLibraries() throws Exception {
    Path folder = Path.of("target/simulated-card").toRealPath();
    assertThat(new CudnnProvider().versions().values())
        .containsExactly(
            "Simulated card, compute capability 9.0",
            "12.0",
            folder + "/libcuda.so.1",
            "9.19.0 for CUDA 12",
            folder + "/libcudnn.so.9",
            folder + "/libcublasLt.so.12");
  }

  @Test
  void keepsQueuedUploadsIntactWhenTheyOutgrowStagingAndScratch() {
    Random random = new Random(1);
    for (int step = 0; step < 2; step++) {
      List<float[]> sent = new ArrayList<>();
      List<Matrix> copies = new ArrayList<>();
      for (int size : new int[] {3, 300_000, 5, 1_000_007}) {
        float[] values = new float[size];
        for (int i = 0; i < size; i++) {
          values[i] = random.nextFloat();
        }
        sent.add(values);
        Matrix copy = backend.zeros(1, size);
        backend.write(values, copy);
        copies.add(copy);
      }
      for (int i = 0; i < sent.size(); i++) {
        assertThat(backend.read(copies.get(i))).isEqualTo(sent.get(i));
      }
      backend.release();
    }
  }

  @Test
  void reusesScratchAndZeroesIt() {
    Matrix first = backend.zeros(1, 2);
    backend.write(new float[] {1, 2}, first);
    backend.release();
    Matrix second = backend.zeros(1, 2);

    assertThat(DeviceMatrix.at(second)).isEqualTo(DeviceMatrix.at(first));
    assertThat(backend.read(second)).containsExactly(0, 0);
  }

  @Test
  void givesMaskedScoresNoShareOfASoftmax() {
    float masked = Float.NEGATIVE_INFINITY;
    Matrix scores = backend.constant(4, 1, new float[] {90, masked, 90, masked});
    Targets targets = new Targets.Classes(new int[] {0, -1});
    Matrix dScores = backend.zeros(4, 1);
    Matrix loss = backend.zeros(1, 1);
    backend.softmaxLoss(scores, new Sequences(3, 1), targets, 1, dScores, loss);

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
    assertThatThrownBy(() -> backend.allocate(1 << 15, 1 << 15))
        .isInstanceOf(JamoException.class)
        .hasMessageContainingAll("out of memory", "CUDA_ERROR_OUT_OF_MEMORY", "batch_tokens");
  }
}
