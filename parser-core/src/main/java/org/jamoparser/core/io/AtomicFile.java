package org.jamoparser.core.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Instant;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a file so that it appears whole or not at all. Works during JVM shutdown too. */
public final class AtomicFile {
  /** Tells this thread's temporary files from those of other threads and of killed runs. */
  private static final ThreadLocal<Long> WRITER =
      ThreadLocal.withInitial(() -> ThreadLocalRandom.current().nextLong());

  /** A temporary file's name. The group is its writer's process id, which older names lack. */
  private static final Pattern TEMPORARY =
      Pattern.compile("\\.jamo-(?:(\\d{1,18})-)?\\p{XDigit}+\\.tmp");

  /** The folders that list a process's open file descriptors. */
  private static final Pattern DESCRIPTORS = Pattern.compile("/dev/fd|/proc/.+/fd");

  /** As many as Linux follows. */
  private static final int MAX_LINKS = 40;

  private static final Set<PosixFilePermission> WRITE_PERMISSIONS =
      Set.of(
          PosixFilePermission.OWNER_WRITE,
          PosixFilePermission.GROUP_WRITE,
          PosixFilePermission.OTHERS_WRITE);

  private AtomicFile() {}

  /** Produces a file's content. The stream is buffered; closing it is allowed and not needed. */
  @FunctionalInterface
  public interface Body {
    void writeTo(OutputStream out) throws IOException;
  }

  /**
   * Replaces {@code file}, whose folder must exist, once {@code body} has returned and its bytes
   * are on disk. A file that is replaced keeps its owner, group and permissions, and a link to one
   * stays a link. A device, a pipe or an open descriptor such as {@code /dev/stdout} is appended
   * to.
   *
   * @throws JamoException if the file cannot be written, is read-only or would change its owner
   */
  public static void write(Path file, Body body) {
    try {
      Path target = followLinks(file);
      if (isDescriptor(target) || (Files.exists(target) && !Files.isRegularFile(target))) {
        fill(target, StandardOpenOption.APPEND, body);
      } else {
        replace(target, body);
      }
    } catch (IOException e) {
      throw FileErrors.cannot("write " + file, e);
    }
  }

  /**
   * Removes the temporary files that killed processes left in a folder. Those that a process of
   * this machine is still writing stay.
   */
  public static void removeAbandoned(Path folder) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        Matcher name = TEMPORARY.matcher(file.getFileName().toString());
        if (name.matches() && (name.group(1) == null || !isInUse(file, name.group(1)))) {
          Files.deleteIfExists(file);
        }
      }
    } catch (IOException e) {
      throw FileErrors.cannot("remove temporary files from " + folder, e);
    }
  }

  /** Process ids are reused, so a process that is younger than the file did not write it. */
  private static boolean isInUse(Path file, String processId) {
    Instant written = Instant.ofEpochMilli(file.toFile().lastModified());
    return ProcessHandle.of(Long.parseLong(processId))
        .filter(process -> !process.info().startInstant().orElse(written).isAfter(written))
        .isPresent();
  }

  /** Unlike {@code toRealPath}, stops at a descriptor and needs no file at the end. */
  private static Path followLinks(Path file) throws IOException {
    Path path = file.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(path) && !isDescriptor(path); links++) {
      if (links == MAX_LINKS) {
        throw new IOException("too many levels of symbolic links");
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path;
  }

  private static boolean isDescriptor(Path absolute) throws IOException {
    Path folder = Objects.requireNonNullElse(absolute.getParent(), absolute);
    return DESCRIPTORS.matcher(folder.toRealPath().toString()).matches();
  }

  private static void replace(Path file, Body body) throws IOException {
    // One name for each thread and file, because the JVM remembers every name until it exits.
    String unique =
        ProcessHandle.current().pid() + "-" + Long.toHexString(WRITER.get() + file.hashCode());
    Path temporary = Files.createFile(file.resolveSibling(".jamo-" + unique + ".tmp"));
    try {
      // This runs after all shutdown hooks, so it cannot take a file that one of them waits for.
      temporary.toFile().deleteOnExit();
      try (FileChannel channel = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
        if (Files.exists(file)) {
          copyAccessRights(file, temporary);
        }
        fill(temporary, StandardOpenOption.WRITE, body);
        channel.force(true);
      }
      Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  /** A rename asks only for the folder's permission, so the file's own is checked here. */
  private static void copyAccessRights(Path file, Path temporary) throws IOException {
    var view = Files.getFileAttributeView(temporary, PosixFileAttributeView.class);
    PosixFileAttributes old =
        view == null ? null : Files.readAttributes(file, PosixFileAttributes.class);
    // To root every file is writable.
    if (!Files.isWritable(file)
        || (old != null && Collections.disjoint(old.permissions(), WRITE_PERMISSIONS))) {
      throw new IOException("it is read-only");
    }
    if (view != null && old != null) {
      PosixFileAttributes fresh = view.readAttributes();
      try {
        if (!fresh.group().equals(old.group())) {
          view.setGroup(old.group());
        }
        if (!fresh.owner().equals(old.owner())) {
          view.setOwner(old.owner());
        }
      } catch (FileSystemException e) {
        throw new IOException(
            "it would no longer belong to %s:%s; remove it first, or name another file"
                .formatted(old.owner().getName(), old.group().getName()),
            e);
      }
      view.setPermissions(old.permissions());
    }
  }

  private static void fill(Path file, OpenOption mode, Body body) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file, mode), 1 << 16)) {
      body.writeTo(out);
    }
  }
}
