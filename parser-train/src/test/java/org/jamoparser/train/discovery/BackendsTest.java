package org.jamoparser.train.discovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.jamoparser.core.JamoException;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.BackendKind;
import org.jamoparser.train.backend.BackendProvider;
import org.jamoparser.train.cpu.CpuBackend;
import org.jamoparser.train.doctor.Faulty;
import org.junit.jupiter.api.Test;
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
    BackendProvider provider = load();

    assertThatThrownBy(() -> Backends.openChecked(provider, 1))
        .isInstanceOf(JamoException.class)
        .hasMessageContaining("dl4j-cpu failed its self-check (adam is wrong with seed 0");
  }

  @Test
  void aMissingLibraryIsOneLine() throws IOException {
    writeJar(home.resolve("backends/dl4j-cpu/a.jar"), Unlinked.class);
    BackendProvider provider = load();

    assertThatThrownBy(() -> provider.open(1))
        .isInstanceOf(JamoException.class)
        .hasMessageContaining(
            "cannot load a library (java.lang.UnsatisfiedLinkError: no libgomp);");
  }

  @Test
  void anInstallationWithoutTheFolderSaysHowToMakeIt() {
    assertThatThrownBy(() -> load())
        .hasMessageContainingAll(
            "not installed in " + home.resolve("backends/dl4j-cpu"),
            "-Dbackend=dl4j-cpu",
            "copy backends/dl4j/target/dl4j-cpu");
  }

  private BackendProvider load() {
    return Backends.load(new BackendFolder(BackendKind.DL4J_CPU, home));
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
