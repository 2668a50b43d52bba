package org.jamoparser.core;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file so that it appears whole or not at all. Works during JVM shutdown too. */
public final class AtomicFile {
  /** Tells this thread's temporary files from those of other threads and of killed runs. */
  private static final ThreadLocal<Long> WRITER =
      ThreadLocal.withInitial(() -> ThreadLocalRandom.current().nextLong());

  private AtomicFile() {}

  /** Produces a file's content. The stream is buffered; closing it is allowed and not needed. */
  @FunctionalInterface
  public interface Body {
    void writeTo(OutputStream out) throws IOException;
  }

  /**
   * Replaces {@code file}, whose folder must exist, once {@code body} has returned and its bytes
   * are on disk. A file that is replaced keeps its permissions, and a link to one stays a link.
   *
   * @throws JamoException if the file cannot be written
   */
  public static void write(Path file, Body body) {
    try {
      if (!Files.exists(file)) {
        replace(file.toAbsolutePath(), body);
      } else if (Files.isRegularFile(file)) {
        replace(file.toRealPath(), body);
      } else {
        fill(file, body); // A device or a pipe, which a rename would destroy.
      }
    } catch (IOException e) {
      throw FileErrors.cannot("write " + file, e);
    }
  }

  private static void replace(Path file, Body body) throws IOException {
    // One name for each thread and file, because the JVM remembers every name until it exits.
    String unique = Long.toHexString(WRITER.get() + file.hashCode());
    Path temporary = Files.createFile(file.resolveSibling(".jamo-" + unique + ".tmp"));
    try {
      // This runs after all shutdown hooks, so it cannot take a file that one of them waits for.
      temporary.toFile().deleteOnExit();
      try (FileChannel channel = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
        var old = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        if (old != null && Files.exists(file)) {
          var permissions = old.readAttributes().permissions();
          permissions.add(PosixFilePermission.OWNER_WRITE);
          Files.setPosixFilePermissions(temporary, permissions);
        }
        fill(temporary, body);
        channel.force(true);
      }
      Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private static void fill(Path file, Body body) throws IOException {
    try (OutputStream out =
        new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.WRITE), 1 << 16)) {
      body.writeTo(out);
    }
  }
}
