package org.jamoparser.core.io;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import org.jamoparser.core.JamoException;

/** Words for the JDK's I/O exceptions, several of which carry a path and no reason. */
public final class FileErrors {
  private FileErrors() {}

  /** Returns an error that reads "cannot {@code action}: reason". */
  public static JamoException cannot(String action, IOException cause) {
    return new JamoException("cannot " + action + ": " + reason(cause), cause);
  }

  /** Finds a mistyped name before hours have gone into the files ahead of it. */
  public static void requireReadable(Path file) {
    try {
      file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
    } catch (IOException e) {
      throw cannot("read " + file, e);
    }
  }

  /** Returns what went wrong, without the path. */
  public static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof FileAlreadyExistsException) {
      return "a file of that name is in the way";
    }
    if (e instanceof EOFException) {
      return "it is cut short";
    }
    String reason = e instanceof FileSystemException f ? f.getReason() : e.getMessage();
    return Objects.requireNonNullElse(reason, e.getClass().getSimpleName());
  }
}
