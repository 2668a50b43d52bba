package org.jamoparser.core.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Named sections of data: the content of a model or a checkpoint. {@link ArchiveFile} stores it.
 */
public final class Archive {

  final Map<String, ByteBuffer> sections = new LinkedHashMap<>();

  public Archive put(String name, byte[] content) {
    sections.put(name, ByteBuffer.wrap(content));
    return this;
  }

  public Archive put(String name, char[] unsignedShorts) {
    byte[] section = new byte[2 * unsignedShorts.length];
    littleEndian(section).asCharBuffer().put(unsignedShorts);
    return put(name, section);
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

  /** The same at a byte a value: each row is its step, in half precision, then its multiples. */
  Archive putBytes(String name, Tensor tensor) {
    int columns = tensor.columns();
    byte[] section = new byte[12 + tensor.rows() * (2 + columns)];
    ByteBuffer content = littleEndian(section);
    content.putInt(tensor.rows()).putInt(columns).putInt(1);
    for (int at = 0; at < tensor.values().length; at += columns) {
      float largest = 0;
      for (int i = at; i < at + columns; i++) {
        largest = Math.max(largest, Math.abs(tensor.values()[i]));
      }
      short step = Half.fromFloat(largest / 127);
      content.putShort(step);
      for (int i = at; i < at + columns; i++) {
        int multiple = step == 0 ? 0 : Math.round(tensor.values()[i] / Half.toFloat(step));
        content.put((byte) Math.max(-127, Math.min(127, multiple)));
      }
    }
    return put(name, section);
  }

  boolean has(String name) {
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

  public char[] unsignedShorts(String name) {
    CharBuffer content = section(name).asCharBuffer();
    char[] values = new char[content.remaining()];
    content.get(values);
    return values;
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
    long rowBytes = (long) columns * bytes + (bytes == 1 ? 2 : 0);
    if ((bytes != 1 && bytes != 2 && bytes != 4)
        || rows < 1
        || columns < 0
        || rows * rowBytes != content.remaining()) {
      throw new IllegalArgumentException("section " + name + " is not a tensor");
    }
    float[] values = new float[rows * columns];
    if (bytes == 4) {
      content.asFloatBuffer().get(values);
    } else if (bytes == 1) {
      byte[] row = new byte[columns];
      for (int at = 0; at < values.length; at += columns) {
        float step = Half.toFloat(content.getShort());
        content.get(row);
        for (int i = 0; i < columns; i++) {
          values[at + i] = row[i] * step;
        }
      }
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

  static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
