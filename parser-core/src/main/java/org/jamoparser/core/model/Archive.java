package org.jamoparser.core.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.jamoparser.core.AtomicFile;
import org.jamoparser.core.FileErrors;
import org.jamoparser.core.JamoException;

/**
 * Named sections of data in a checksummed frame: the container of models and of checkpoints.
 *
 * <p>Little-endian: the magic number {@code JAMO}, the format version, then for each section its
 * name in UTF-8 and its content, each after its length, and last a CRC-32C of all before it. Later
 * versions keep the first two and the last, so that damage is never mistaken for novelty.
 */
public final class Archive {
  public static final int VERSION = 1;

  private static final byte[] MAGIC = {'J', 'A', 'M', 'O'};

  private final Map<String, ByteBuffer> sections = new LinkedHashMap<>();

  public Archive put(String name, byte[] content) {
    sections.put(name, ByteBuffer.wrap(content));
    return this;
  }

  public Archive put(String name, String text) {
    return put(name, text.getBytes(UTF_8));
  }

  /** Stores each entry as a section of its own. */
  public Archive put(String prefix, Map<String, String> entries) {
    entries.forEach((key, value) -> put(prefix + key, value));
    return this;
  }

  /** Stores rows, columns and bytes a value, then the values. */
  public Archive put(String name, Tensor tensor, boolean half) {
    int bytes = half ? 2 : 4;
    byte[] section = new byte[12 + bytes * tensor.values().length];
    ByteBuffer content = littleEndian(section);
    content.putInt(tensor.rows()).putInt(tensor.columns()).putInt(bytes);
    if (half) {
      for (float value : tensor.values()) {
        content.putShort(Half.fromFloat(value));
      }
    } else {
      content.asFloatBuffer().put(tensor.values());
    }
    return put(name, section);
  }

  public boolean has(String name) {
    return sections.containsKey(name);
  }

  /** The names that start with a prefix, without it, in the file's order. */
  public List<String> names(String prefix) {
    List<String> names = new ArrayList<>();
    for (String name : sections.keySet()) {
      if (name.startsWith(prefix)) {
        names.add(name.substring(prefix.length()));
      }
    }
    return names;
  }

  public byte[] bytes(String name) {
    ByteBuffer content = section(name);
    byte[] bytes = new byte[content.remaining()];
    content.get(bytes);
    return bytes;
  }

  public String text(String name) {
    return new String(bytes(name), UTF_8);
  }

  public Map<String, String> entries(String prefix) {
    Map<String, String> entries = new LinkedHashMap<>();
    for (String key : names(prefix)) {
      entries.put(key, text(prefix + key));
    }
    return entries;
  }

  public Tensor tensor(String name) {
    ByteBuffer content = section(name);
    int rows = content.getInt();
    int columns = content.getInt();
    int bytes = content.getInt();
    if ((bytes != 2 && bytes != 4)
        || rows < 1
        || (long) rows * columns * bytes != content.remaining()) {
      throw new IllegalArgumentException("section " + name + " is not a tensor");
    }
    float[] values = new float[rows * columns];
    if (bytes == 4) {
      content.asFloatBuffer().get(values);
    } else {
      short[] halves = new short[values.length];
      content.asShortBuffer().get(halves);
      for (int i = 0; i < values.length; i++) {
        values[i] = Half.toFloat(halves[i]);
      }
    }
    return new Tensor(rows, columns, values);
  }

  private ByteBuffer section(String name) {
    ByteBuffer content = sections.get(name);
    if (content == null) {
      throw new IllegalArgumentException("it has no section " + name);
    }
    return content.duplicate().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Writes the file whole or not at all. */
  public void write(Path file) {
    AtomicFile.write(file, this::write);
  }

  private void write(OutputStream target) throws IOException {
    CheckedOutputStream out = new CheckedOutputStream(target, new CRC32C());
    out.write(MAGIC);
    writeInt(out, VERSION);
    for (Map.Entry<String, ByteBuffer> section : sections.entrySet()) {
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
    littleEndian(bytes).putInt(value);
    out.write(bytes);
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Reads a file and makes something of it; {@code kind} is what errors call that. */
  public static <T> T read(Path file, String kind, Function<Archive, T> reader) {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, file.toString(), kind, reader);
    } catch (IOException e) {
      throw FileErrors.cannot("read " + file, e);
    }
  }

  static <T> T read(InputStream in, String name, String kind, Function<Archive, T> reader)
      throws IOException {
    if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC)) {
      throw new JamoException(name + " is not a jamo " + kind + ": it does not start with JAMO");
    }
    byte[] bytes = in.readAllBytes();
    ByteBuffer rest = littleEndian(bytes);
    int end = rest.limit() - 4;
    CRC32C checksum = new CRC32C();
    checksum.update(MAGIC);
    checksum.update(bytes, 0, Math.max(0, end));
    if (end < 4 || rest.getInt(end) != (int) checksum.getValue()) {
      throw new JamoException(
          name + " is corrupt: it was cut short or altered, and fails its checksum");
    }
    int version = rest.limit(end).getInt();
    if (version > VERSION) {
      throw new JamoException(
          name
              + " is too new: it has format "
              + version
              + " and this jamo reads up to "
              + VERSION
              + "; upgrade jamo");
    }
    try {
      Archive archive = new Archive();
      while (rest.hasRemaining()) {
        archive.sections.put(UTF_8.decode(next(rest)).toString(), next(rest));
      }
      return reader.apply(archive);
    } catch (IllegalArgumentException | IndexOutOfBoundsException | BufferUnderflowException e) {
      throw new JamoException(name + " is not a jamo " + kind + ": " + e.getMessage(), e);
    }
  }

  private static ByteBuffer next(ByteBuffer rest) {
    int length = rest.getInt();
    ByteBuffer part = rest.slice(rest.position(), length);
    rest.position(rest.position() + length);
    return part;
  }
}
