package org.jamoparser.train.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.jamoparser.core.JamoException;
import org.jamoparser.train.doctor.Faulty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

public class BackendsTest {
  @TempDir Path home;

  /** Gives a back end whose optimiser does nothing. */
  public static class Idle implements BackendProvider {
    @Override
    public BackendKind kind() {
      return BackendKind.DL4J_CPU;
    }

    @Override
    public Backend open(int threads) {
      return Faulty.with("adam", (sound, arguments, call) -> null);
    }
  }

  /** Fails as JavaCPP does without a library. */
  public static class Unlinked extends Idle {
    @Override
    public Backend open(int threads) {
      throw new ExceptionInInitializerError(new UnsatisfiedLinkError("no libgomp\nin the path"));
    }
  }

  @Test
  void opensTheCpu() {
    try (Backend backend = Backends.open(BackendKind.CPU, 1)) {
      assertThat(backend).isInstanceOf(CpuBackend.class);
    }
  }

  @Test
  void listsTheNamesForAnUnknownOne() {
    assertThatThrownBy(() -> BackendKind.named("cuda"))
        .hasMessage("unknown backend 'cuda'; expected one of cpu, dl4j-cpu, dl4j-cuda, cudnn");
  }

  @Test
  void aFaultyBackEndNeverTrains() throws IOException {
    writeJar(home.resolve("backends/dl4j-cpu/a.jar"), Idle.class);
    BackendProvider provider = load("mvn");

    assertThatThrownBy(() -> Backends.openChecked(provider, 1))
        .isInstanceOf(JamoException.class)
        .hasMessageContaining("dl4j-cpu failed its self-check (adam is wrong with seed 0");
  }

  @Test
  void aMissingLibraryIsOneLine() throws IOException {
    writeJar(home.resolve("backends/dl4j-cpu/a.jar"), Unlinked.class);
    BackendProvider provider = load("mvn");

    assertThatThrownBy(() -> provider.open(1))
        .isInstanceOf(JamoException.class)
        .hasMessageContaining(
            "cannot load a library (java.lang.UnsatisfiedLinkError: no libgomp);");
  }

  @Test
  void anInstallationWithoutTheFolderSaysHowToMakeIt() {
    assertThatThrownBy(() -> load("mvn"))
        .hasMessageContainingAll(
            "not installed in " + home.resolve("backends/dl4j-cpu"),
            "-Dbackend=dl4j-cpu",
            "copy backends/dl4j/target/dl4j-cpu");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aCheckoutBuildsOnFirstUseAndAgainAfterAChange() throws IOException {
    writeJar(home.resolve("a.jar"), Idle.class);
    String maven = checkout("echo \"$@\" >> calls; cp a.jar backends/dl4j/target/dl4j-cpu");

    assertThat(load(maven).kind()).isEqualTo(BackendKind.DL4J_CPU);
    load(maven);
    assertThat(Files.readAllLines(home.resolve("calls")))
        .containsExactly(
            "-B -Dquick -Dmaven.test.skip -Dbackend=dl4j-cpu -pl backends/dl4j -am package");

    Files.setLastModifiedTime(
        home.resolve("backends/dl4j/target/dl4j-cpu.built"), FileTime.fromMillis(1000));
    load(maven);
    assertThat(Files.readAllLines(home.resolve("calls"))).hasSize(2);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aBuildThatFailedHalfWayIsNotUsed() throws IOException {
    writeJar(home.resolve("a.jar"), Idle.class);
    String maven =
        checkout("cp a.jar backends/dl4j/target/dl4j-cpu; echo '[ERROR] offline'; false");

    for (int attempt = 0; attempt < 2; attempt++) {
      assertThatThrownBy(() -> load(maven))
          .hasMessageContainingAll("could not be built ([ERROR] offline)", "dl4j-cpu.log");
    }
    assertThatThrownBy(() -> load(maven + "-missing")).hasMessageContaining("put mvn on PATH");
  }

  private BackendProvider load(String maven) {
    return Backends.load(new BackendFolder(BackendKind.DL4J_CPU, home, maven));
  }

  /** Makes the home a checkout, and returns a script that stands in for Maven. */
  private String checkout(String script) throws IOException {
    Files.createDirectories(home.resolve("backends/dl4j/src/main"));
    Files.createFile(home.resolve("backends/dl4j/pom.xml"));
    Path maven = Files.writeString(home.resolve("maven"), "#!/bin/sh\n" + script + "\n");
    assertThat(maven.toFile().setExecutable(true)).isTrue();
    return maven.toString();
  }

  private static void writeJar(Path file, Class<? extends BackendProvider> provider)
      throws IOException {
    Files.createDirectories(file.getParent());
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file))) {
      jar.putNextEntry(new JarEntry("META-INF/services/" + BackendProvider.class.getName()));
      jar.write(provider.getName().getBytes(StandardCharsets.UTF_8));
    }
  }
}
