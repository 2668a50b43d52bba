package org.jamoparser.train;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.io.AtomicFile;
import org.jamoparser.core.io.FileErrors;
import org.jamoparser.train.report.RunFiles;

/** The folder of one run, locked against a second trainer. */
final class RunFolder implements AutoCloseable {

  private final Path path;
  private final FileChannel lock;

  RunFolder(Path path, boolean resume) {
    this.path = path;
    requireUsable(path, resume);
    try {
      Files.createDirectories(path);
      lock =
          FileChannel.open(
              path.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (lock.tryLock() == null) {
        lock.close();
        throw new JamoException(path + " is in use by another training run");
      }
      AtomicFile.removeAbandoned(path);
    } catch (IOException e) {
      throw FileErrors.cannot("use " + path + " as the run's folder", e);
    }
  }

  /** Refuses a folder in which something would be overwritten. The checkpoint is written first. */
  static void requireUsable(Path path, boolean resume) {
    if (Files.exists(path.resolve(RunFiles.CHECKPOINT))) {
      if (!resume) {
        throw new JamoException(
            path + " already holds a run: add --resume to go on with it, or choose another folder");
      }
      return;
    }
    for (String name : RunFiles.RESULTS) {
      if (Files.exists(path.resolve(name))) {
        throw new JamoException(
            path
                + " holds "
                + name
                + " and no checkpoint; a new run would overwrite it, so choose another folder");
      }
    }
  }

  Path path() {
    return path;
  }

  Path file(String name) {
    return path.resolve(name);
  }

  void write(String name, String text) {
    AtomicFile.write(file(name), out -> out.write(text.getBytes(UTF_8)));
  }

  @Override
  public void close() {
    try {
      lock.close();
    } catch (IOException e) {
      throw FileErrors.cannot("unlock " + path, e);
    }
  }
}
