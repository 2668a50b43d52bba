package org.jamoparser.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The {@code jamo} script's class-data archive, with a script in the place of the JVM. */
class LauncherTest {
  /** Writes an archive when asked to, and prints the one that it is given. */
  private static final String JAVA =
      """
      #!/usr/bin/env bash
      for option; do
        case $option in
          -XX:ArchiveClassesAtExit=*) [[ ! -e $JAVA_HOME/broken ]] && echo whole >"${option#*=}" || exit 1 ;;
          -XX:SharedArchiveFile=*) cat "${option#*=}" ;;
        esac
      done
      """;

  @TempDir Path home;

  @BeforeEach
  void unpack() throws IOException {
    Files.copy(Path.of(System.getProperty("jamo.checkout"), "jamo"), home.resolve("jamo"));
    Files.createDirectory(home.resolve("lib"));
    Path java = Files.writeString(Files.createDirectory(home.resolve("bin")).resolve("java"), JAVA);
    Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
  }

  private String parse() throws Exception {
    return Programs.run(
        "env", "JAVA_HOME=" + home, "bash", home.resolve("jamo").toString(), "parse");
  }

  @Test
  void anArchiveThatIsCutShortIsMadeAgain() throws Exception {
    assertThat(parse()).isEqualTo("whole\n");
    try (Stream<Path> files = Files.list(home.resolve("lib"))) {
      Path archive = files.filter(file -> file.toString().endsWith(".jsa")).findAny().orElseThrow();
      Files.writeString(archive, "wh", UTF_8);
    }
    assertThat(parse()).isEqualTo("whole\n");
  }

  @Test
  void aFailureToMakeItIsNotRemembered() throws Exception {
    Path fault = Files.createFile(home.resolve("broken"));
    assertThat(parse()).isEmpty();
    Files.delete(fault);
    assertThat(parse()).isEqualTo("whole\n");
  }
}
