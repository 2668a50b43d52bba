package org.jamoparser.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.jamoparser.train.backend.BackendKind;
import org.jamoparser.train.discovery.BackendFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class BackendBuildTest {
  @TempDir Path home;

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aCheckoutBuildsOnFirstUseAndAgainAfterAChange() throws IOException {
    Files.createFile(home.resolve("a.jar"));
    String maven = checkout("echo \"$@\" >> calls; cp a.jar backends/dl4j/target/dl4j-cpu");

    refresh(maven);
    refresh(maven);
    assertThat(Files.readAllLines(home.resolve("calls")))
        .containsExactly(
            "-B -Dquick -Dmaven.test.skip -Dbackend=dl4j-cpu -pl backends/dl4j -am package");

    Files.setLastModifiedTime(
        home.resolve("backends/dl4j/target/dl4j-cpu.built"), FileTime.fromMillis(1000));
    refresh(maven);
    assertThat(Files.readAllLines(home.resolve("calls"))).hasSize(2);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aBuildThatFailedHalfWayIsNotUsed() throws IOException {
    Files.createFile(home.resolve("a.jar"));
    String maven =
        checkout("cp a.jar backends/dl4j/target/dl4j-cpu; echo '[ERROR] offline'; false");

    for (int attempt = 0; attempt < 2; attempt++) {
      assertThatThrownBy(() -> refresh(maven))
          .hasMessageContainingAll("could not be built ([ERROR] offline)", "dl4j-cpu.log");
    }
    assertThatThrownBy(() -> refresh(maven + "-missing")).hasMessageContaining("put mvn on PATH");
  }

  private void refresh(String maven) throws IOException {
    new BackendBuild(new BackendFolder(BackendKind.DL4J_CPU, home), maven).refresh();
  }

  /** Makes the home a checkout, and returns a script that stands in for Maven. */
  private String checkout(String script) throws IOException {
    Files.createDirectories(home.resolve("backends/dl4j/src/main"));
    Files.createFile(home.resolve("backends/dl4j/pom.xml"));
    Path maven = Files.writeString(home.resolve("maven"), "#!/bin/sh\n" + script + "\n");
    assertThat(maven.toFile().setExecutable(true)).isTrue();
    return maven.toString();
  }
}
