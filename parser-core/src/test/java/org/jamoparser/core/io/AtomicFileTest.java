package org.jamoparser.core.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class AtomicFileTest {
  @TempDir Path folder;

  @Test
  void aFailureKeepsTheOldFileAndLeavesNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("out"), "old");
    AtomicFile.Body failing =
        out -> {
          out.write(new byte[100_000]);
          throw new IOException("disk full");
        };
    assertThatThrownBy(() -> AtomicFile.write(file, failing))
        .hasMessage("cannot write " + file + ": disk full");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("out");
  }

  @Test
  void aNewFileGetsTheUsualPermissions() throws IOException {
    AtomicFile.write(folder.resolve("new"), out -> out.write('a'));
    assertThat(Files.getPosixFilePermissions(folder.resolve("new")))
        .isEqualTo(Files.getPosixFilePermissions(Files.createFile(folder.resolve("plain"))));
  }

  @Test
  void aPrivateFileStaysPrivateAndALinkStaysALink() throws IOException {
    var secret = PosixFilePermissions.fromString("rw-------");
    Path file = Files.setPosixFilePermissions(Files.createFile(folder.resolve("file")), secret);
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    AtomicFile.write(
        link,
        out -> {
          out.write('a');
          out.close();
        });
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("a");
    assertThat(Files.getPosixFilePermissions(file)).isEqualTo(secret);
  }

  @Test
  void aReadOnlyFileIsRefused() throws IOException {
    Path file = Files.writeString(folder.resolve("out"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
    assertThatThrownBy(() -> AtomicFile.write(file, out -> out.write('a')))
        .hasMessage("cannot write " + file + ": it is read-only");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("out");
  }

  @Test
  @EnabledIfSystemProperty(named = "user.name", matches = "root")
  void aFileKeepsItsOwnerAndGroup() throws IOException {
    Path file = Files.createFile(folder.resolve("out"));
    Files.setAttribute(file, "unix:uid", 1234);
    Files.setAttribute(file, "unix:gid", 5678);
    AtomicFile.write(file, out -> out.write('a'));
    assertThat(Files.readAttributes(file, "unix:uid,gid")).containsValues(1234, 5678);
  }

  @Test
  void aLinkToNothingStaysALink() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("file"));
    AtomicFile.write(link, out -> out.write('a'));
    assertThat(folder.resolve("file")).hasContent("a");
  }

  @Test
  void namesAMissingFolder() {
    Path file = folder.resolve("no/out");
    assertThatThrownBy(() -> AtomicFile.write(file, out -> {}))
        .hasMessage("cannot write " + file + ": no such file or folder");
  }

  @Test
  void aSignalRemovesAnUnfinishedFileAndLetsAShutdownHookWrite() throws Exception {
    Process child = startWriter();
    child.destroy();
    child.waitFor();
    assertThat(folder.toFile().list()).containsExactly("checkpoint");
  }

  @Test
  void aTemporaryFileIsRemovedOnlyOnceItsWriterIsGone() throws Exception {
    Files.createFile(folder.resolve(".jamo-1f.tmp"));
    Files.createFile(folder.resolve("mine.tmp"));
    Process child = startWriter();
    AtomicFile.removeAbandoned(folder);
    String[] whileWriting = folder.toFile().list();
    child.destroyForcibly().waitFor();
    AtomicFile.removeAbandoned(folder);
    assertThat(whileWriting).hasSize(2).doesNotContain(".jamo-1f.tmp");
    assertThat(folder.toFile().list()).containsExactly("mine.tmp");
  }

  private Process startWriter() throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");
    Process child =
        new ProcessBuilder(java, "-cp", classes, Stopped.class.getName(), folder.toString())
            .start();
    assertThat(child.getInputStream().read()).isEqualTo('!');
    return child;
  }

  static final class Stopped {
    private Stopped() {}

    public static void main(String[] args) {
      Runnable save = () -> AtomicFile.write(Path.of(args[0], "checkpoint"), out -> out.write(1));
      Runtime.getRuntime().addShutdownHook(new Thread(save));
      AtomicFile.write(
          Path.of(args[0], "unfinished"),
          out -> {
            System.out.println("!");
            new CompletableFuture<Void>().join();
          });
    }
  }
}
