package org.jamoparser.core.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.jamoparser.core.ModelException;
import org.jamoparser.core.ModelException.Reason;
import org.jamoparser.core.io.AtomicFile;
import org.jamoparser.core.io.FileErrors;

/**
 * The checksummed frame in which an {@link Archive} is stored.
 *
 * <p>Little-endian: the magic number {@code JAMO}, the format version, then for each section its
 * name in UTF-8 and its content, each after its length, and last a CRC-32C of all before it. Later
 * versions keep the first two and the last, so that damage is never mistaken for novelty.
 */
public final class ArchiveFile {
  public static final int VERSION = 1;

  private static final byte[] MAGIC = {'J', 'A', 'M', 'O'};

  private ArchiveFile() {}

  /** Writes the file whole or not at all. */
  public static void write(Archive archive, Path file) {
    AtomicFile.write(file, out -> write(archive, out));
  }

  private static void write(Archive archive, OutputStream target) throws IOException {
    CheckedOutputStream out = new CheckedOutputStream(target, new CRC32C());
    out.write(MAGIC);
    writeInt(out, VERSION);
    for (Map.Entry<String, ByteBuffer> section : archive.sections.entrySet()) {
      byte[] name = section.getKey().getBytes(UTF_8);
      ByteBuffer content = section.getValue();
      writeInt(out, name.length);
      out.write(name);
      writeInt(out, content.remaining());
      out.write(content.array(), content.arrayOffset(), content.remaining());
    }
    writeInt(out, (int) out.getChecksum().getValue());
  }

  private static void writeInt(OutputStream out, int value) throws IOException {
    byte[] bytes = new byte[4];
    Archive.littleEndian(bytes).putInt(value);
    out.write(bytes);
  }

  /** Reads a file and makes something of it; {@code kind} is what errors call that. */
  public static <T> T read(Path file, String kind, Function<Archive, T> reader) {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, file.toString(), kind, reader);
    } catch (IOException e) {
      throw unreadable(file.toString(), e);
    }
  }

  static ModelException unreadable(String name, IOException cause) {
    return new ModelException(
        Reason.MISSING, "cannot read " + name + ": " + FileErrors.reason(cause), cause);
  }

  static <T> T read(InputStream in, String name, String kind, Function<Archive, T> reader)
      throws IOException {
    if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC)) {
      throw new ModelException(
          Reason.CORRUPT, name + " is not a jamo " + kind + ": it does not start with JAMO", null);
    }
    byte[] bytes = in.readAllBytes();
    ByteBuffer rest = Archive.littleEndian(bytes);
    int end = rest.limit() - 4;
    CRC32C checksum = new CRC32C();
    checksum.update(MAGIC);
    checksum.update(bytes, 0, Math.max(0, end));
    if (end < 4 || rest.getInt(end) != (int) checksum.getValue()) {
      throw new ModelException(
          Reason.CORRUPT,
          name + " is corrupt: it was cut short or altered, and fails its checksum",
          null);
    }
    int version = rest.limit(end).getInt();
    if (version > VERSION) {
      throw tooNew(name, "it has format " + version + " and this jamo reads up to " + VERSION);
    }
    try {
      Archive archive = new Archive();
      while (rest.hasRemaining()) {
        archive.sections.put(UTF_8.decode(next(rest)).toString(), next(rest));
      }
      return reader.apply(archive);
    } catch (IllegalArgumentException | IndexOutOfBoundsException | BufferUnderflowException e) {
      throw new ModelException(
          Reason.CORRUPT, name + " is not a jamo " + kind + ": " + e.getMessage(), e);
    } catch (UnknownFeature e) {
      throw tooNew(name, "it needs " + e.getMessage() + ", which this jamo does not have");
    }
  }

  private static ModelException tooNew(String name, String why) {
    return new ModelException(
        Reason.TOO_NEW, name + " is too new: " + why + "; upgrade jamo", null);
  }

  private static ByteBuffer next(ByteBuffer rest) {
    int length = rest.getInt();
    ByteBuffer part = rest.slice(rest.position(), length);
    rest.position(rest.position() + length);
    return part;
  }
}
