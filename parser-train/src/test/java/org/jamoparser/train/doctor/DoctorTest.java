package org.jamoparser.train.doctor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.ops.Lstm;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.cpu.CpuBackend;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DoctorTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void theCpuGivesTheValuesOfThePlainLoopsExactly(int threads) {
    List<Doctor.Finding> findings = new ArrayList<>();
    try (Backend backend = new CpuBackend(threads)) {
      Doctor.full().check(backend, findings::add);
    }

    assertThat(findings).hasSize(Check.values().length);
    assertThat(findings).allMatch(finding -> finding.values() > 1000 && finding.error() == 0);
  }

  @ParameterizedTest
  @CsvSource({
    "write, storage",
    "addProduct, 'add, multiply'",
    "addColumns, concat",
    "activateBackward, activate",
    "softmaxLoss, softmaxLoss",
    "adam, adam",
    "gatherBackward, gather",
    "affineBackward, affine",
    "pairScoresBackward, pairScores"
  })
  void catchesAnOperationThatDoesNothing(String method, String operation) {
    assertCaught(method, (sound, arguments, call) -> null, operation + " is wrong with seed");
  }

  @Test
  void catchesOneNanAndSaysWhere() {
    assertCaught(
        "lstm",
        (sound, arguments, call) -> {
          Matrix y = (Matrix) call.proceed();
          sound.write(new float[] {Float.NaN}, sound.view(y, 1, 1, 1));
          return y;
        },
        "lstm is wrong with seed 0: the result [1 x 2] at index 1 (row 0, column 1) is NaN");
  }

  @Test
  void catchesAGradientThatIsOverwritten() {
    assertCaught(
        "affineBackward",
        (sound, arguments, call) -> {
          Matrix dBias = (Matrix) arguments[5];
          sound.write(new float[dBias.size()], dBias);
          return call.proceed();
        },
        "the gradient of the bias");
  }

  @Test
  void catchesAWritePastTheEndOfAView() {
    assertCaught(
        "addProduct",
        (sound, arguments, call) -> {
          Matrix target = (Matrix) arguments[2];
          sound.write(new float[1], sound.view(target, target.size(), 1, 1));
          return call.proceed();
        },
        "the memory after addProduct's target");
  }

  @Test
  void catchesAMissingRowThatCountsAsTheFirst() {
    assertCaught(
        "gather",
        (sound, arguments, call) -> {
          Rows rows = (Rows) arguments[1];
          int[] indices = Arrays.stream(rows.indices()).map(i -> Math.max(i, 0)).toArray();
          return sound.gather((Matrix) arguments[0], new Rows(indices, rows.terms()));
        },
        "gather is wrong");
  }

  @Test
  void catchesAStaleCopyOfTheWeights() {
    IdentityHashMap<Object, Matrix> copies = new IdentityHashMap<>();
    assertCaught(
        "affine",
        (sound, arguments, call) -> {
          Matrix weights = (Matrix) arguments[1];
          if (!copies.containsKey(weights)) {
            copies.put(weights, sound.allocate(weights.rows(), weights.columns()));
            sound.write(sound.read(weights), copies.get(weights));
          }
          arguments[1] = copies.get(weights);
          return call.proceed();
        },
        "the result after write");
  }

  @Test
  void catchesSwappedDirections() {
    assertCaught(
        "lstmForTraining",
        (sound, arguments, call) -> {
          Lstm layer = (Lstm) arguments[2];
          arguments[2] = new Lstm(layer.input(), layer.bias(), layer.backward(), layer.forward());
          return call.proceed();
        },
        "lstm is wrong with seed 1: the output of pass 0");
  }

  @Test
  void catchesPassesThatShareTheirMemory() {
    Backend.LstmPass[] last = new Backend.LstmPass[1];
    assertCaught(
        "lstmForTraining",
        (sound, arguments, call) -> {
          Backend.LstmPass pass = (Backend.LstmPass) call.proceed();
          last[0] = pass;
          return new Backend.LstmPass() {
            @Override
            public Matrix output() {
              return pass.output();
            }

            @Override
            public void backward(Matrix dOutput, Matrix dInputs, Lstm dLayer) {
              last[0].backward(dOutput, dInputs, dLayer);
            }
          };
        },
        "lstm ");
  }

  @Test
  void catchesResultsThatChangeFromRunToRun() {
    AtomicInteger calls = new AtomicInteger();
    assertCaught(
        "add",
        (sound, arguments, call) -> {
          Matrix y = (Matrix) call.proceed();
          float[] values = sound.read(y);
          values[0] += calls.getAndIncrement() * Math.ulp(values[0]);
          sound.write(values, y);
          return y;
        },
        "on a second run");
  }

  private static void assertCaught(String method, Faulty.Fault fault, String message) {
    try (Backend backend = Faulty.with(method, fault)) {
      assertThatThrownBy(() -> Doctor.quick().check(backend))
          .isInstanceOf(JamoException.class)
          .hasMessageContaining(message);
    }
  }
}
